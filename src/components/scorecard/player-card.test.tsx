import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { replayActions } from '../../engine/game/replay.ts';
import { getRules } from '../../engine/index.ts';
import { createTestRecord, createTurn } from '../../testing/games.ts';
import { renderLocalized } from '../../testing/render.tsx';
import { PlayerCard } from './player-card.tsx';

test.each([
  ['yahtzee', {}, 'Bonus +350 of 63'],
  ['yahtzee', { fives: 20 }, '20 of 63 · 5 ahead'],
  ['yatzy', { twos: 6, sixes: 12 }, '18 of 63 · 6 behind'],
  ['yatzy', { fours: 0, fives: 0, sixes: 0 }, '0 of 63 · missed'],
  ['maxi', { threes: 12 }, 'Upper sum12 of 84 · on pace'],
  ['maxi', { fours: 24, fives: 30, sixes: 36 }, 'Upper sum90 of 84 · ✓'],
])('the bonus cell of %s with %j reads “%s”', (id, card, expectedText) => {
  renderLocalized(<PlayerCard label="Card" rules={getRules(id)} sheet={{ card }} />);
  expect(screen.getByRole('region')).toHaveTextContent(expectedText);
});

test('a shared card marks the newest entry of each player', () => {
  const rules = getRules('yahtzee');
  const turns = [
    ['66612', 'sixes'],
    ['12345', 'chance'],
    ['11234', 'ones'],
    ['33312', 'threes'],
  ];
  const actions = turns.flatMap(([dice, category]) => createTurn(dice, category));
  const { sheets } = replayActions(createTestRecord(rules, actions, { seats: [{ name: 'Ada' }, { name: 'Bo' }] })).at(
    -1,
  );
  renderLocalized(
    <PlayerCard label="Card" rules={rules} sheet={sheets[0]} opponent={{ player: 1, name: 'Bo', sheet: sheets[1] }} />,
  );
  expect(screen.getAllByTitle('Newest entry').map((entry) => entry.textContent)).toEqual(['2', '9']);
});

test.each(['maxi', 'yatzy'])('a shared %s card does not label the opponent’s upper sum as a bonus', (id) => {
  const opponent = { number: 2, name: 'Bo', sheet: { card: { sixes: 24 } } };
  renderLocalized(<PlayerCard label="Card" rules={getRules(id)} sheet={{ card: {} }} opponent={opponent} />);
  expect(screen.getByText('Upper sum').closest('.card-row')).toHaveTextContent(/Bo 24$/);
  expect(screen.queryByText(/bonus/i)).toBeNull();
});
