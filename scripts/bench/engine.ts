import { execFileSync } from 'node:child_process';
import { reviewGame } from '../../src/engine/review/review.ts';
import { getPosition } from '../../src/engine/game/game-state.ts';
import { replayActions } from '../../src/engine/game/replay.ts';
import { getRules, type Position, type Rules } from '../../src/engine/index.ts';
import { getMaxThrowCount } from '../../src/engine/rules/position.ts';
import { getCoach } from '../../src/testing/coaches.ts';
import { generateRandomGame } from '../../src/testing/games.ts';
import { computeMedian, measureMs, computeQuantile, printResult } from './statistics.ts';

const COLD_RUN_COUNT = 7;
const GAME_COUNT = 40;

// Seeded by the clock, so that the code cannot be overfitted to a fixed sample.
const generateGames = (rules: Rules, playerCount = 1) =>
  Array.from({ length: GAME_COUNT }, (_, gameIndex) => generateRandomGame(rules, Date.now() + gameIndex, playerCount));

async function measureEachMs<Item>(items: Item[], runOperation: (item: Item) => Promise<unknown>) {
  const durationsMs = [];
  for (const item of items) durationsMs.push(await measureMs(() => runOperation(item)));
  return durationsMs;
}

const readProcessJson = (...args: string[]): unknown =>
  JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));

for (const [ruleSetId, target] of [['yahtzee', 2.3], ['yatzy', 4.2], ['simple'], ['kata']] as const) {
  // Calibrates before each solve, because the speed of a shared machine drifts.
  const runs = Array.from({ length: COLD_RUN_COUNT }, () => ({
    calibrationMs: readProcessJson('scripts/calibration.mjs') as number,
    solve: readProcessJson(...process.execArgv, 'scripts/bench/cold-solve.ts', ruleSetId) as Record<string, number>,
  }));
  // Other processes inflate the elapsed time far more than the CPU time.
  for (const clock of ['elapsed', 'cpu']) {
    const durationsMs = runs.map(({ solve }) => solve[`${clock}Ms`]!);
    const units = computeMedian(runs.map(({ calibrationMs }, runIndex) => durationsMs[runIndex]! / calibrationMs));
    const label = `Cold solve of ${ruleSetId}, ${clock}, ${Math.round(computeMedian(durationsMs))} ms`;
    printResult(label, units, 'calibration units', target);
  }
}

for (const [ruleSetId, rankTargetMs, reviewTargetMs] of [
  ['yahtzee', 1, 100],
  ['yatzy', 1, 100],
  ['maxi', 10, 500],
] as const) {
  const rules = getRules(ruleSetId);
  const coach = await getCoach(rules);
  await coach.preload({}, rules.categories.length);
  let positions = generateGames(rules).flatMap((record) =>
    replayActions(record)
      .filter(({ dice }) => dice.length > 0)
      .map((state): Position => getPosition(state)),
  );
  if (rules.savesThrows)
    positions = positions
      .filter(({ card }) => getMaxThrowCount(rules, card) > 20)
      .map((position) => ({ ...position, throwsLeft: 20 }));
  const label = `${ruleSetId}${rules.savesThrows ? ' with 20 throws' : ''}`;

  const rankDurationsMs = await measureEachMs(positions, (position) => coach.rank(position));
  printResult(`rank in ${label}, median`, computeMedian(rankDurationsMs), 'ms', rankTargetMs);
  printResult(`rank in ${label}, 99th percentile`, computeQuantile(rankDurationsMs, 0.99), 'ms', rankTargetMs);
  const explainDurationsMs = await measureEachMs(
    positions.filter(({ throwsLeft }) => throwsLeft > 0).slice(0, 100),
    (position) => coach.explain(position, { kind: 'hold', dice: [] }),
  );
  printResult(`explain in ${label}, median`, computeMedian(explainDurationsMs), 'ms');
  for (const [playerCount, gameCount, targetMs] of [
    [1, GAME_COUNT, reviewTargetMs],
    [2, 10, 3000],
  ] as const) {
    const reviewDurationsMs = await measureEachMs(generateGames(rules, playerCount).slice(0, gameCount), (record) =>
      reviewGame(coach, record),
    );
    printResult(
      `Review of ${ruleSetId} for ${playerCount}, slowest of ${gameCount}`,
      Math.max(...reviewDurationsMs),
      'ms',
      targetMs,
    );
  }
}

for (const ruleSetId of ['yahtzee', 'yatzy', 'maxi'])
  execFileSync(process.execPath, [...process.execArgv, 'scripts/bench/endgame.ts', ruleSetId], { stdio: 'inherit' });
