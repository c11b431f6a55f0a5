import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { getRules } from '../../../engine/index.ts';
import { useAdvice } from '../../../stores/coach/advice.ts';
import { saveActiveGame } from '../../../stores/game/game-sync.ts';
import { getActiveGame, getActivePosition } from '../../../stores/game/game.ts';
import { createTestRecord, createThrow } from '../../../testing/games.ts';
import { advanceTime, installFakeTimers, rankPosition } from '../../../testing/mock-coach.ts';
import { renderLocalized } from '../../../testing/render.tsx';
import { GameScreen } from '../game-screen.tsx';

test.each([false, true])(
  'the hint enters its live region after the warning has closed (already requested: %s)',
  async (isRequested) => {
    saveActiveGame('game', createTestRecord(getRules('kata'), [createThrow('66666')], { helped: true }));
    const game = getActiveGame();
    const position = getActivePosition(game);
    const ranking = await rankPosition(game.record.rules, position);
    useAdvice.setState({ position, ranking, isRequested }, true);
    renderLocalized(<GameScreen game={game} />);
    act(() => useAdvice.setState({ warning: { move: ranking.moves[1].move, ranking, proceed() {} } }));
    const showButton = await screen.findByRole('button', { name: 'Show the best' }, { timeout: 10_000 });
    installFakeTimers();

    fireEvent.click(showButton);
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(screen.queryByRole('button', { name: /^Best move/ })).toBeNull();
    await act(() => advanceTime(1000));
    expect(screen.getByRole('button', { name: /^Best move/ }).closest('[aria-live]')).not.toBeNull();
  },
);
