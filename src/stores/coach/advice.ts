// The coach's ranking of the active position. It is prefetched, so that hints and warnings have no latency.
import { create } from 'zustand';
import { getSeverity, judgeMove, findMove } from '../../engine/coach/move-cost.ts';
import { selectScoreMoves, type Ranking } from '../../engine/coach/ranking.ts';
import type { Action } from '../../engine/game/actions.ts';
import type { GameRecord } from '../../engine/game/record.ts';
import { getLegalMoves, type Move, type Position } from '../../engine/rules/position.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { getErrorDetail, ServiceError, toError } from '../../services/errors.ts';
import { updateActiveGame } from '../game/game-sync.ts';
import { getActiveGame, isLocalTurn, getActivePosition, setActionError, useGame, type Game } from '../game/game.ts';
import { useSettings, dismissTips } from '../settings.ts';
import { hasGoal, queryRanking, queryWinProbabilities, coachClient } from './queries.ts';

export interface Warning {
  move: Move;
  /** The moves that `move` was judged among. */
  ranking: Ranking;
  proceed: () => void;
}

export interface Advice {
  /** Identifies the game and position that the other fields refer to. */
  positionKey?: string;
  position?: Position;
  ranking?: Ranking;
  error?: Error;
  isRequested?: boolean;
  /** The first hint on this device waits until the player accepts that it marks the game. */
  needsConsent?: boolean;
  warning?: Warning;
  /** A submitted move that waits for `ranking`. `held` is the record's value at submission. */
  pendingMove?: { held: string; resubmit: () => void };
}

interface CheckStatus {
  /** The coach failed or timed out, and has not responded since. Moves are played without waiting for it. */
  isSuspended: boolean;
  /** The id of the game in which a human's last move was played without a check. */
  uncheckedGameId?: string;
}

const DICE_ANIMATION_MS = 300;
const RANKING_TIMEOUT_MS = 8000;
const RETRY_DELAY_MS = 5000;

export const useCheckStatus = create<CheckStatus>(() => ({ isSuspended: false }));

export const useAdvice = create<Advice>(() => ({}));

/** The best move, while a hint is requested and ready. */
export const useHintMove = () =>
  useAdvice(({ isRequested, ranking }) => (isRequested && ranking ? ranking.moves[0]!.move : undefined));

/** The setting `coach`, unless the table forbids hints. */
export const getCoachMode = ({ table }: Game, { coach } = useSettings.getState()) =>
  table?.allowsHints === false ? 'off' : coach;

/** Includes every sheet, because a correction to an opponent's card changes the ranking. */
const getPositionKey = (game: Game) =>
  JSON.stringify([
    game.record.id,
    game.actions.length,
    getActivePosition(game),
    game.state.sheets,
    game.state.order,
    isLocalTurn(game),
  ]);

/** A real-dice position needs a complete roll, unless the rules allow ending the turn unthrown. */
const canAdvise = (game: Game) =>
  isLocalTurn(game) &&
  (game.record.dice === 'virtual' ||
    getActivePosition(game).dice.length > 0 ||
    (!!game.state.rules.savesThrows && game.draft.dice.length === 0));

/** Keeps `useAdvice` synchronized with the active game. Returns a function that stops it. */
export function startAdviceSync() {
  // Store listeners run synchronously, so no render combines one position's dice with another's advice.
  const unsubscribers = [useGame.subscribe(syncAdvice), useSettings.subscribe(syncAdvice)];
  syncAdvice();
  return () => {
    for (const unsubscribe of unsubscribers) unsubscribe();
    requestController?.abort();
    useAdvice.setState({}, true);
  };
}

function syncAdvice() {
  const { game } = useGame.getState();
  if (!game) return useAdvice.setState({}, true);
  const coach = getCoachMode(game);
  const isEnabled = coach !== 'off';
  const positionKey = isEnabled ? getPositionKey(game) : undefined;
  if (positionKey === useAdvice.getState().positionKey) {
    // Changing the holds withdraws a pending move, which was built from the previous ones.
    const { pendingMove } = useAdvice.getState();
    if (pendingMove && pendingMove.held !== game.record.held.join()) useAdvice.setState({ pendingMove: undefined });
    return;
  }
  requestController?.abort();
  useAdvice.setState({ positionKey, position: getActivePosition(game) }, true);
  // So that the first throw has the processor and the network to itself, the coach starts after the first input, unless it must check the first move.
  const isNeeded = coach === 'warn' || game.actions.length + game.draft.dice.length > 0;
  if (!isEnabled || !isNeeded) return;
  if (!canAdvise(game)) {
    // Starts the endgame solves before a hint needs them. The hint's own request repeats and reports a failed one.
    if (hasGoal(game) && game.state.throws.length === 0) queryWinProbabilities(game).catch(() => {});
    return;
  }
  // Runs after the move is rendered. The first solve saturates a core, so it also waits for the dice animation.
  const isCurrent = () => useAdvice.getState().positionKey === positionKey;
  setTimeout(() => isCurrent() && void refreshAdvice(game), coachClient.isStarted() ? 0 : DICE_ANIMATION_MS);
}

/** Aborts the latest request, or the retry after its failure. */
let requestController: AbortController | undefined;

async function refreshAdvice(game: Game) {
  requestController?.abort();
  const { signal } = (requestController = new AbortController());
  const reportError = (error: Error) => {
    useAdvice.setState({ error });
    suspendChecks();
  };
  // The request stays pending after the timeout, and a late response replaces the error.
  const cancelTimeout = coachClient.setIdleTimeout(
    () => reportError(new ServiceError({ code: 'COACH_TIMEOUT' })),
    RANKING_TIMEOUT_MS,
  );
  const [response] = await Promise.allSettled([queryRanking(game, signal)]);
  cancelTimeout();
  if (signal.aborted) return;

  if (response.status === 'fulfilled') {
    useCheckStatus.setState({ isSuspended: false });
    useAdvice.setState({ ranking: response.value, error: undefined });
    markHelpedIfShown();
    releasePendingMove();
  } else {
    const retryRequest = () => !signal.aborted && useSettings.getState().coach === 'warn' && void refreshAdvice(game);
    setTimeout(retryRequest, RETRY_DELAY_MS);
    reportError(toError(response.reason));
  }
}

function releasePendingMove() {
  const { pendingMove } = useAdvice.getState();
  useAdvice.setState({ pendingMove: undefined });
  pendingMove?.resubmit();
}

function suspendChecks() {
  useCheckStatus.setState({ isSuspended: true });
  releasePendingMove();
}

/** Before the first throw, a hint to throw tells the player nothing. */
export const isTrivialHint = ({ dice }: Position, { moves }: Ranking) =>
  dice.length === 0 && moves[0]!.move.kind === 'hold';

function markHelpedIfShown() {
  const { isRequested, position, ranking } = useAdvice.getState();
  if (!isRequested || !ranking || getActiveGame().record.helped || isTrivialHint(position!, ranking)) return;
  if (useSettings.getState().dismissedTips.includes('helped')) updateActiveGame({ helped: true });
  else useAdvice.setState({ isRequested: false, needsConsent: true });
}

export function answerHintConsent(isAccepted: boolean) {
  useAdvice.setState({ needsConsent: false });
  if (!isAccepted) return;
  dismissTips('helped');
  requestHint();
}

/** Shows the ranking, and repeats the request if it failed. */
export function requestHint() {
  const game = getActiveGame();
  if (getCoachMode(game) === 'off')
    return setActionError({ code: game.table?.allowsHints === false ? 'HINTS_NOT_ALLOWED' : 'COACH_DISABLED' });
  if (!isLocalTurn(game)) return;
  if (!canAdvise(game)) return setActionError({ code: 'DICE_NOT_ENTERED' });
  setActionError(undefined);
  // A stalled worker would queue the new request behind the one that timed out.
  if (getErrorDetail(useAdvice.getState().error)?.code === 'COACH_TIMEOUT') coachClient.terminate();
  useAdvice.setState({ isRequested: true, error: undefined, warning: undefined, pendingMove: undefined });
  if (useAdvice.getState().ranking) markHelpedIfShown();
  else void refreshAdvice(game);
}

export const dismissWarning = () => useAdvice.setState({ warning: undefined });

const CHECK_TIMEOUT_MS = 2000;

/** Returns the fields of a warning if the severity of `move` exceeds `threshold`, or if it gives up the last chance. */
function findWarning(rules: Rules, ranking: Ranking, move: Move, threshold: number) {
  const judgement = judgeMove(rules, ranking, move);
  const givesUpLastChance = judgement.basis === 'win' && findMove(ranking.moves, move)!.winProbability === 0;
  return judgement.isMistake && (getSeverity(judgement) > threshold || givesUpLastChance)
    ? { move, ranking }
    : undefined;
}

/**
 * Calls `commitMove` unless warnings are on and `findWarning` reports `move`. Without a ranking, the move waits for
 * up to CHECK_TIMEOUT_MS and is then played and reported as unchecked.
 */
export function checkMove(action: Action, move: Move, commitMove: (changes?: Partial<GameRecord>) => void) {
  const game = getActiveGame();
  const { warnAbove } = useSettings.getState();
  const { ranking } = useAdvice.getState();
  const isEntry = action.kind === 'enter';
  const isCheckable =
    getCoachMode(game) === 'warn' &&
    !game.state.rules.isApproximate &&
    !(isEntry && !action.dice) &&
    getLegalMoves(game.state.rules, getActivePosition(game)).length > 1;

  if (isCheckable && !ranking && !useCheckStatus.getState().isSuspended) {
    const pendingMove = { held: game.record.held.join(), resubmit: () => checkMove(action, move, commitMove) };
    useAdvice.setState({ pendingMove });
    setTimeout(() => useAdvice.getState().pendingMove === pendingMove && suspendChecks(), CHECK_TIMEOUT_MS);
    // Switching to warnings does not change `positionKey`, so no request may have been sent for it.
    void refreshAdvice(game);
    return;
  }
  useCheckStatus.setState({ uncheckedGameId: isCheckable && !ranking ? game.record.id : undefined });
  if (!isCheckable || !ranking) return commitMove();

  // A real-dice entry ends the turn, so it is compared only with other score moves.
  const warning = findWarning(game.state.rules, isEntry ? selectScoreMoves(ranking) : ranking, move, warnAbove);
  // The absence of a warning also informs the player, so the game counts as helped.
  if (!warning) return commitMove({ helped: true });
  if (!game.record.helped) updateActiveGame({ helped: true });
  useAdvice.setState({ warning: { ...warning, proceed: () => commitMove() } });
}
