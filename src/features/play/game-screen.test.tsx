import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { getRules } from '../../engine/index.ts';
import { saveActiveGame } from '../../stores/game/game-sync.ts';
import { getActiveGame, useGame } from '../../stores/game/game.ts';
import { updateSettings } from '../../stores/settings.ts';
import { createSeats, createTestRecord, createThrow, createTurn } from '../../testing/games.ts';
import { Toast } from '../../components/ui/toast.tsx';
import { GameScreen } from './game-screen.tsx';
import { renderLocalized } from '../../testing/render.tsx';

const ActiveGameScreen = () => <GameScreen game={useGame(({ game }) => game)} />;

function renderGame(rules, actions, recordOverrides) {
  saveActiveGame('game', createTestRecord(rules, actions, recordOverrides));
  renderLocalized(
    <>
      <ActiveGameScreen />
      <Toast />
    </>,
  );
}

const getButton = (name) => screen.getByRole('button', { name });

beforeEach(() => updateSettings({ coach: 'off' }));

test('every open category is previewed, and none is emphasised', () => {
  renderGame(getRules('simple'), [...createTurn('11111', 'ones'), createThrow('33344')]);
  expect(within(screen.getByRole('region', { name: /^Scorecard/ })).getAllByRole('button')).toHaveLength(14);
  expect(getButton(/^Two pairs/)).toHaveAccessibleName('Two pairs, 14 points');
  expect(getButton(/^Full house/)).toHaveAccessibleName('Full house, 17 points');
});

test('holds persist across a throw', async () => {
  renderGame(getRules('yatzy'), [createThrow('61626')]);
  await userEvent.click(getButton('Die 1: 6'));
  await userEvent.click(getButton('Die 5: 6'));
  await userEvent.click(getButton(/^Throw/));
  expect(screen.getAllByRole('button', { pressed: true }).map((die) => die.getAttribute('aria-label'))).toEqual([
    'Die 1: 6',
    'Die 5: 6',
  ]);
});

test('the live log announces a score, a turn change and an undo', async () => {
  renderGame(getRules('yatzy'), [createThrow('66666')], { seats: createSeats(2) });
  await userEvent.click(getButton(/^Yatzy/));
  expect(screen.getByRole('log')).toHaveTextContent('Player 1 scored 50 in Yatzy. Player 2’s turn, round 1.');
  await userEvent.keyboard('u');
  expect(screen.getByRole('log')).toHaveTextContent('Took back 50 in Yatzy.');
});

test.each([
  ['forced', [], 'It must go in Fours.'],
  ['forced', createTurn('41111', 'fours'), 'Any lower category pays in full.'],
  ['free', [], 'pays in full only once Fours is filled'],
])('a %s joker is explained (%#)', (joker, previousActions, explanation) => {
  renderGame(getRules('yahtzee', { joker }), [
    ...previousActions,
    ...createTurn('11111', 'yahtzee'),
    createThrow('44444'),
  ]);
  expect(screen.getByText(/^Joker, 100 extra/)).toHaveTextContent(explanation);
});

test('the category prompt accepts a unique prefix', async () => {
  renderGame(getRules('yatzy'), [createThrow('23456')]);
  await userEvent.keyboard('elar{Enter}');
  expect(getActiveGame().state.sheets[0].card).toEqual({ 'large-straight': 20 });
});

test('accessible names use the singular for one point', () => {
  renderGame(getRules('yatzy'), [createThrow('12346')]);
  expect(getButton(/^Ones/)).toHaveAccessibleName('Ones, 1 point');
});

test('the live log addresses the default player, and includes the bonus in the score', async () => {
  const upperTurns = [...createTurn('66666', 'sixes'), ...createTurn('55555', 'fives')];
  renderGame(getRules('yatzy'), [...upperTurns, createThrow('44412')], { seats: [{ name: 'You' }] });
  await userEvent.click(getButton(/^Fours/));
  expect(screen.getByRole('log')).toHaveTextContent(
    /^You scored 12 in Fours, with the bonus of 50. Your turn, round 4.$/,
  );
});

test('a rename that fails as the Players dialog is closed is reported', async () => {
  renderGame(getRules('yatzy'), [createThrow('12346')], { seats: createSeats(2) });
  await userEvent.click(getButton('Menu'));
  await userEvent.click(await screen.findByRole('button', { name: 'Players' }));
  await userEvent.type(await screen.findByLabelText('Name of player 1'), '{Backspace}2');
  await userEvent.click(getButton('Close'));
  expect(await within(screen.getByRole('complementary')).findByText(/has that name/)).toBeInTheDocument();
});

test('editing the dice of a correction clears their error', async () => {
  renderGame(getRules('yatzy'), [{ kind: 'enter', category: 'sixes', points: 18 }], { dice: 'real' });
  await userEvent.click(getButton(/^Correct Sixes/));
  await userEvent.type(await screen.findByLabelText('Dice, if known'), '66');
  await userEvent.click(getButton('12'));
  expect(screen.getByText(/needs 5 dice/)).toBeInTheDocument();
  await userEvent.type(screen.getByLabelText('Dice, if known'), '123');
  expect(screen.queryByText(/needs 5 dice/)).toBeNull();
});
