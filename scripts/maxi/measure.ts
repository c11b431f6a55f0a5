// Measures the exact tables against the reference positions, and the packed coach against the exact tables.
import { createCoachFromSource, createCoach, type Coach } from '../../src/engine/coach/coach.ts';
import { computeMoveCost, findMove } from '../../src/engine/coach/move-cost.ts';
import { createAction } from '../../src/engine/game/actions.ts';
import { isGameOver, createGameState, getPosition } from '../../src/engine/game/game-state.ts';
import { generateRandomIntegers } from '../../src/engine/game/random.ts';
import { applyLegalAction } from '../../src/engine/game/transition.ts';
import { getMoveKey } from '../../src/engine/rules/position.ts';
import { REFERENCE_POSITIONS } from '../../src/testing/reference-positions.ts';
import { readTable } from '../../src/testing/coaches.ts';
import { PRESOLVED_VARIANTS, readExactTable } from './exact-files.ts';

const GAME_COUNT = Number(process.argv[2] ?? 10_000);
const MAX_MEAN_LOSS = 0.05;
const MAX_REFERENCE_ERROR = 0.02;

async function measureReferenceError(exactCoach: Coach) {
  let maxError = 0;
  for (const { position, expected } of REFERENCE_POSITIONS.filter(({ rules }) => rules === exactCoach.rules)) {
    for (const ranked of await exactCoach.rank(position)) {
      maxError = Math.max(maxError, Math.abs(ranked.expected - expected[getMoveKey(ranked.move)]!));
    }
  }
  return maxError;
}

/** At every decision, whichever move is then played, the packed coach's advice is evaluated with the exact table. */
async function measurePackedCoach(exactCoach: Coach, packedCoach: Coach, randomPercent: number) {
  const { rules } = exactCoach;
  const metrics = { loss: 0, maxMoveCost: 0, maxValueError: 0 };
  for (let seed = 0; seed < GAME_COUNT; seed++) {
    for (let state = createGameState(rules, 1), actionIndex = 0; !isGameOver(state); actionIndex++) {
      const position = getPosition(state);
      const [exactRanking, packedRanking] = [await exactCoach.rank(position), await packedCoach.rank(position)];
      const best = packedRanking[0]!;
      const cost = computeMoveCost(exactRanking, best.move);
      metrics.loss += cost / GAME_COUNT;
      metrics.maxMoveCost = Math.max(metrics.maxMoveCost, cost);
      metrics.maxValueError = Math.max(
        metrics.maxValueError,
        Math.abs(best.expected - findMove(exactRanking, best.move)!.expected),
      );

      const [policySample, moveSample] = generateRandomIntegers(`measure ${seed} ${actionIndex}`, 2, 1_000_000) as [
        number,
        number,
      ];
      const { move } = policySample % 100 < randomPercent ? packedRanking[moveSample % packedRanking.length]! : best;
      state = applyLegalAction(state, createAction(state, seed, move));
    }
  }
  return metrics;
}

for (const rules of PRESOLVED_VARIANTS) {
  const table = await readExactTable(rules);
  const exactCoach = createCoachFromSource(rules, () => Promise.resolve(table));
  const packedCoach = await createCoach(rules, { readTable });
  const referenceError = await measureReferenceError(exactCoach);
  const results = {
    'best play': await measurePackedCoach(exactCoach, packedCoach, 0),
    'a fifth random': await measurePackedCoach(exactCoach, packedCoach, 20),
  };
  console.log(
    `${rules.title}, ${GAME_COUNT} games. The exact table is within ${referenceError.toFixed(4)} of the reference.`,
  );
  console.table(results);
  if (referenceError > MAX_REFERENCE_ERROR || Object.values(results).some(({ loss }) => loss > MAX_MEAN_LOSS))
    process.exitCode = 1;
}
