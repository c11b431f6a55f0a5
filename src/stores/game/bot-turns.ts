// Plays the bots' turns in the active game. Every step derives from the record, so a reload resumes.
import { create } from 'zustand';
import { chooseHeuristicMove, chooseBotMove } from '../../engine/bots/bots.ts';
import { createAction } from '../../engine/game/actions.ts';
import { getPosition } from '../../engine/game/game-state.ts';
import type { Move } from '../../engine/rules/position.ts';
import { queryRanking, coachClient } from '../coach/queries.ts';
import { updateActiveGame } from './game-sync.ts';
import { getActiveBotLevel, useGame, type Game } from './game.ts';
import { commitAction } from './moves.ts';
import { useSettings } from '../settings.ts';

const STEP_DELAYS_MS = { normal: 800, fast: 250, instant: 0 };
const RANKING_TIMEOUT_MS = 5000;
const SKIP_RANKING_TIMEOUT_MS = 1500;

/** True if the last bot move used the heuristic because the coach had failed. */
export const useIsHeuristicFallback = create(() => false);

/** True from Skip until a human's turn. */
const useIsSkipping = create(() => false);

export const skipBotTurns = () => useIsSkipping.setState(true);

const useIsGameVisible = create(() => false);

/** Reports that the active game is on screen, until the returned function is called. Bots are paused otherwise. */
export function markGameVisible() {
  useIsGameVisible.setState(true);
  return () => {
    useIsGameVisible.setState(false);
    useIsSkipping.setState(false);
    useIsHeuristicFallback.setState(false);
  };
}

/** The round in which a request failed. Its other steps send none, so an outage costs one timeout per round. */
let failedRoundKey: string | undefined;

/** Asks the coach for the active bot's move. */
async function queryBotMove(game: Game, signal: AbortSignal) {
  const { record, state } = game;
  const level = getActiveBotLevel(game)!;
  const ranking = await queryRanking(game, signal, level === 'perfect');
  // Undo changes no part of this key, so it cannot reroll the noise.
  const positionKey = `${record.id} ${state.player} ${state.round} ${state.throws.length}`;
  return chooseBotMove(state.rules, level, getPosition(state), ranking.moves, positionKey);
}

/** Schedules one step (set the holds, throw or score) after `delayMs`. Returns a function that cancels it. */
function scheduleBotStep(game: Game, delayMs: number, isSkipping: boolean) {
  const { record, state } = game;
  const position = getPosition(state);
  const roundKey = `${record.id} ${state.round}`;
  const controller = new AbortController();
  const { signal } = controller;

  const movePromise = new Promise<Move | undefined>((resolve) => {
    if (failedRoundKey === roundKey || (failedRoundKey && isSkipping)) return resolve(undefined);
    failedRoundKey = undefined;
    const handleFailure = () => {
      if (!signal.aborted) failedRoundKey = roundKey;
      resolve(undefined);
    };
    const cancelTimeout = coachClient.setIdleTimeout(
      handleFailure,
      isSkipping ? SKIP_RANKING_TIMEOUT_MS : RANKING_TIMEOUT_MS,
    );
    void queryBotMove(game, signal)
      .then((move) => {
        // A response after the timeout also shows that the coach has recovered.
        failedRoundKey = undefined;
        resolve(move);
      }, handleFailure)
      .finally(cancelTimeout);
  });

  const runStep = async () => {
    const coachMove = await movePromise;
    if (signal.aborted) return;
    useIsHeuristicFallback.setState(!coachMove);
    const move = coachMove ?? chooseHeuristicMove(state.rules, position);
    const action = createAction(state, record.seed, move);
    if (delayMs > 0 && action.kind === 'throw' && action.held.join() !== record.held.join())
      updateActiveGame({ held: action.held });
    else commitAction(action, coachMove ? {} : { guessed: true }, delayMs === 0 ? 'instant' : 'local');
  };
  const timer = setTimeout(() => void runStep(), delayMs);
  return () => {
    controller.abort();
    clearTimeout(timer);
  };
}

/** Plays every bot's turn while the game and the document are visible. Returns a function that stops the driver. */
export function startBotDriver() {
  let cancelStep: (() => void) | undefined;

  const rescheduleStep = () => {
    cancelStep?.();
    const { game } = useGame.getState();
    const isSkipping = useIsSkipping.getState();
    if (!game || !getActiveBotLevel(game)) useIsSkipping.setState(false);
    else if (useIsGameVisible.getState() && !document.hidden && game.table?.ownPlayers.length !== 0)
      cancelStep = scheduleBotStep(game, isSkipping ? 0 : STEP_DELAYS_MS[useSettings.getState().botSpeed], isSkipping);
  };

  const unsubscribers = [
    useGame.subscribe(({ game }, previous) => game !== previous.game && rescheduleStep()),
    useSettings.subscribe(rescheduleStep),
    useIsSkipping.subscribe(rescheduleStep),
    useIsGameVisible.subscribe(rescheduleStep),
  ];
  document.addEventListener('visibilitychange', rescheduleStep);
  rescheduleStep();
  return () => {
    for (const unsubscribe of unsubscribers) unsubscribe();
    document.removeEventListener('visibilitychange', rescheduleStep);
    cancelStep?.();
  };
}
