import type { GameState } from '../game/game-state.ts';
import { hasSamePlayers } from '../game/seats.ts';
import { sumValues } from '../rules/dice.ts';
import type { Coach } from '../coach/coach.ts';
import { computeSeatProbabilities, type Opponent, type WinProbabilities } from '../coach/goal.ts';
import { hasCalibratedEstimates } from '../win/calibration.ts';

export interface Turn {
  player: number;
  round: number;
}

/** Every player's win probability between two turns. */
export interface WinSample extends WinProbabilities {
  /** The number of actions played so far. */
  actionCount: number;
  /** The turn that has just ended. Undefined at the start of the game. */
  turn?: Turn;
}

export interface WinHistory {
  /** Set in a solo game. */
  scoreToBeat?: number;
  /** Only the solved ones, where estimates are not calibrated. */
  samples: WinSample[];
  /** The index in `samples` of the turn that decided the game. Undefined if the result was settled before `samples`. */
  decisiveIndex?: number;
}

const MIN_DECISIVE_GAIN = 1e-9;
/** A game whose probabilities are all nearer than this to its result is no longer open. */
const MIN_OPEN_DISTANCE = 0.25;

export async function computeWinHistory(
  coach: Coach,
  states: readonly GameState[],
  scoreToBeat?: number,
): Promise<WinHistory> {
  const samples: WinSample[] = [];
  const finalState = states.at(-1)!;
  const computeProbabilities = async (sheets: Opponent[]): Promise<WinProbabilities> =>
    sheets.length === 1 && scoreToBeat === undefined
      ? { method: 'estimated', probabilities: [1], isCertain: [false] }
      : coach.computeWinProbabilities(sheets, scoreToBeat === undefined ? undefined : { scoreToBeat });
  // Joining and leaving move the probabilities too, so only a turn among the final players can be decisive.
  let startIndex = 0;
  for (const [actionCount, state] of states.entries()) {
    if (state.throws.length > 0) continue;
    if (!hasSamePlayers(state.order, finalState.order)) startIndex = samples.length + 1;
    const previous = states[actionCount - 1];
    samples.push({
      ...(await computeSeatProbabilities(state, computeProbabilities, finalState.seats.length)),
      actionCount,
      turn: previous && { player: previous.player, round: previous.round },
    });
  }
  const firstIndex = hasCalibratedEstimates(coach.rules, finalState.order.length)
    ? 0
    : samples.findLastIndex(({ method }) => method === 'estimated') + 1;
  startIndex = Math.max(startIndex, firstIndex);
  const series = samples.slice(startIndex).map(({ probabilities }) => probabilities);
  const wasDecidedEarlier =
    firstIndex > 0 &&
    series.every((shares) =>
      shares.every((share, player) => Math.abs(share - series.at(-1)![player]!) < MIN_OPEN_DISTANCE),
    );
  const offset = wasDecidedEarlier ? undefined : findDecisiveIndex(series);
  return {
    scoreToBeat,
    samples: samples.slice(firstIndex),
    decisiveIndex: offset === undefined ? undefined : startIndex + offset - firstIndex,
  };
}

/** The index of the largest step towards the last of `series`, counting only the part that no later step reverts. */
export function findDecisiveIndex(series: readonly (readonly number[])[]) {
  const result = series.at(-1)!;
  const distances = series.map((shares) => sumValues(shares.map((share, player) => Math.abs(share - result[player]!))));
  const gains = distances.slice(0, -1).map((distance, index) => distance - Math.max(...distances.slice(index + 1)));
  const maxGain = Math.max(...gains);
  return maxGain > MIN_DECISIVE_GAIN ? gains.indexOf(maxGain) + 1 : undefined;
}
