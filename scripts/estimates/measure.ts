// Compares the estimated win probabilities with what follows. See "Calibration" in docs/benchmarks.md.
// Usage: npm run measure:calibration -- [gameCount] [variantKey…]
import { createCoachFromSource } from '../../src/engine/coach/coach.ts';
import type { Opponent } from '../../src/engine/coach/goal.ts';
import type { BotLevel } from '../../src/engine/game/game-state.ts';
import { computeTotals } from '../../src/engine/rules/card.ts';
import { isSheetSolvable } from '../../src/engine/win/solved-range.ts';
import { createShareFunction, getTailProbability, type ScoreDistribution } from '../../src/engine/win/win-share.ts';
import { loadVariant, simulateGame, solveTail, type Variant } from './self-play.ts';

const VARIANT_KEYS = [
  'yahtzee',
  'yatzy',
  'maxi',
  'maxi?edition=finnish',
  'simple',
  'kata?threeYatzys=true&upperBonus=true',
  'yacht',
  'yatzy?order=forced&bonusThreshold=42',
  'maxi?order=forced&bonusThreshold=63',
];
/** Above every seed of fit.ts. */
const FIRST_SEED = 2_000_000;
/** A weaker bot's games need no solve, so there are more of them. */
const BOT_GAME_FACTOR = 3;
/** A bin is judged if this share of the games has a sample in it. */
const MIN_BIN_SHARE = 0.25;
const TARGET_STEP = 30;
const SMALL_BINS = [0.005, 0.02, 0.05];

interface Game {
  /** The sheets before each turn that is estimated. */
  sheets: Opponent[];
  /** A weaker bot's final score, or the solved distribution of anyone else's first solvable card. */
  outcome: ScoreDistribution;
}

async function playGames(variant: Variant, level: BotLevel, gameCount: number, firstSeed: number) {
  const { rules } = variant;
  const games: Game[] = [];
  for (let seed = firstSeed; games.length < gameCount; seed++) {
    const sheets = simulateGame(variant, level, seed).map(({ sheet }) => ({ ...sheet, bot: level }));
    const end = level === 'perfect' ? sheets.findIndex((sheet) => isSheetSolvable(rules, sheet)) : sheets.length - 1;
    const outcome = { base: computeTotals(rules, sheets[end]!).total, tail: await solveTail(variant, sheets[end]!) };
    games.push({ sheets: sheets.slice(0, end + 1), outcome });
  }
  return games;
}

function createHistogram() {
  const bins = new Map<
    number,
    { shownSum: number; actualSum: number; count: number; games: Map<Game, { errorSum: number; count: number }> }
  >();
  return {
    addSample(game: Game, shown: number, actual: number) {
      // The negative keys are those of SMALL_BINS.
      const smallIndex = SMALL_BINS.findLastIndex((start) => shown >= start);
      for (const key of [
        Math.min(9, Math.floor(shown * 10)),
        ...(shown < 0.1 && smallIndex >= 0 ? [-1 - smallIndex] : []),
      ]) {
        const bin = bins.getOrInsertComputed(key, () => ({ shownSum: 0, actualSum: 0, count: 0, games: new Map() }));
        bin.shownSum += shown;
        bin.actualSum += actual;
        bin.count++;
        const cluster = bin.games.getOrInsert(game, { errorSum: 0, count: 0 });
        cluster.errorSum += actual - shown;
        cluster.count++;
      }
    },
    /** The error of the worst tenth in percentage points, and the worst ratio of actual to shown below 10%. */
    formatErrors(gameCount: number) {
      const judgedBins = [...bins].filter(([, { games }]) => games.size >= MIN_BIN_SHARE * gameCount);
      const tenths = judgedBins.flatMap(([key, { actualSum, shownSum, count, games }]) => {
        const error = (actualSum - shownSum) / count;
        const residuals = [...games.values()].map((cluster) => cluster.errorSum - error * cluster.count);
        return key < 0 ? [] : { error, standardError: Math.hypot(...residuals) / count };
      });
      const [worst] = tenths.sort((a, b) => Math.abs(b.error) - Math.abs(a.error));
      const logRatios = judgedBins.flatMap(([key, bin]) => (key < 0 ? Math.log(bin.actualSum / bin.shownSum) : []));
      const [logRatio = 0] = logRatios.sort((a, b) => Math.abs(b) - Math.abs(a));
      if (!worst) return 'solved';
      return `${(100 * worst.error).toFixed(1)}±${(100 * worst.standardError).toFixed(1)} ×${Math.exp(logRatio).toFixed(2)}`;
    },
  };
}

async function measureVariant(key: string, gameCount: number) {
  const variant = await loadVariant(key);
  const coach = createCoachFromSource(variant.rules, variant.source);
  const people = await playGames(variant, 'perfect', gameCount, FIRST_SEED);
  const easyBots = await playGames(variant, 'easy', BOT_GAME_FACTOR * gameCount, 2 * FIRST_SEED);
  const mediumBots = await playGames(variant, 'medium', BOT_GAME_FACTOR * gameCount, 3 * FIRST_SEED);

  async function measureTargets(games: Game[]) {
    const histogram = createHistogram();
    const finalScores = games.map(
      ({ outcome }) => outcome.base + outcome.tail.findLastIndex((probability) => probability >= 0.5),
    );
    const [lowest, highest] = [Math.min(...finalScores), Math.max(...finalScores) + 50];
    for (const [index, game] of games.entries()) {
      for (const sheet of game.sheets.slice(0, -1)) {
        for (let targetScore = lowest + (index % TARGET_STEP); targetScore < highest; targetScore += TARGET_STEP) {
          const { probabilities } = await coach.computeWinProbabilities([sheet], targetScore);
          histogram.addSample(game, probabilities[0]!, getTailProbability(game.outcome, targetScore));
        }
      }
    }
    return histogram.formatErrors(games.length);
  }

  /** The players' games are independent, so solo games can be combined into any table. */
  async function measureTables(seatGames: Game[][]) {
    const histogram = createHistogram();
    for (let index = 0; index < BOT_GAME_FACTOR * gameCount; index++) {
      const lap = Math.floor(index / gameCount);
      const table = seatGames.map((games, seat) => games[(index + seat * (7 * lap + seat)) % games.length]!);
      const outcomes = table.map(({ outcome }) => outcome);
      const shares = outcomes.map((outcome, seat) => createShareFunction(outcomes.toSpliced(seat, 1))(outcome));
      // The last sheet is not estimated, but in forced order it is a person's only one.
      const roundCount = Math.max(1, Math.min(...table.map(({ sheets }) => sheets.length - 1)));
      for (let round = index % 2; round < roundCount; round += 2) {
        const { probabilities } = await coach.computeWinProbabilities(table.map(({ sheets }) => sheets[round]!));
        // Each person's game recurs at many tables, so it is the unit of the standard error.
        table.forEach((game, seat) =>
          histogram.addSample(seatGames[seat] === people ? game : table[0]!, probabilities[seat]!, shares[seat]!),
        );
      }
    }
    return histogram.formatErrors(gameCount);
  }

  return {
    target: await measureTargets(people),
    duel: await measureTables([people, people]),
    six: await measureTables(Array<Game[]>(6).fill(people)),
    'v medium': await measureTables([people, mediumBots]),
    'v easy': await measureTables([people, easyBots]),
    'medium, target': await measureTargets(mediumBots),
    'easy, target': await measureTargets(easyBots),
  };
}

const [gameCount = '900', ...keys] = process.argv.slice(2);
console.log('Actual less shown in the worst tenth, in percentage points, and the worst ratio from 0.5% to 10%:');
for (const key of keys.length > 0 ? keys : VARIANT_KEYS) {
  const errors = Object.entries(await measureVariant(key, Number(gameCount)));
  console.log(`${key}\n  ${errors.map((entry) => entry.join(': ')).join(' | ')}`);
}
