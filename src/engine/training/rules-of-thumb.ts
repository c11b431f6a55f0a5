// One rule for each theme that a person can apply at a real table. `npm run measure:lessons` checks each against the coach.
import type { Theme } from '../explain/themes.ts';
import {
  computeBonusProgress,
  computeTotals,
  isCategoryOpen,
  countOpenCategories,
  getOpenCategories,
} from '../rules/card.ts';
import {
  UPPER_CATEGORIES,
  isAllAlikeCategory,
  isUpperCategory,
  type Category,
  type CategoryId,
} from '../rules/categories.ts';
import { FACES, sumValues, countFace, type Dice } from '../rules/dice.ts';
import { getCategoriesInOrder, getLegalScores } from '../rules/legal-scores.ts';
import { getSheetAfterScore, type Move, type Position } from '../rules/position.ts';
import type { Rules } from '../rules/rules.ts';
import { scoreCategory } from '../rules/scoring.ts';

/** A choice between making a kind of move and not making it. */
export interface Dilemma {
  isAction: (move: Move) => boolean;
  /** What the rule of thumb says. */
  isActionAdvised: boolean;
  /** The moves that the rule chooses among. By default, all. */
  isOption?: (move: Move) => boolean;
}

/** Returns undefined where the rule says nothing. `bestMove` only ever narrows a rule to "when you do this anyway". */
type DilemmaFinder = (rules: Rules, position: Position, bestMove: Move) => Dilemma | undefined;

const isScoreIn = (category: CategoryId) => (move: Move) => move.kind === 'score' && move.category === category;
const isStop = ({ kind }: Move) => kind === 'score';
const getUpperId = (face: number) => UPPER_CATEGORIES[face - 1]!.id;

/** The faces of `dice` with their counts: the most frequent first, then the highest. */
const listGroups = (dice: Dice) =>
  FACES.map((face) => ({ face, count: countFace(dice, face) })).sort(
    (a, b) => b.count - a.count || b.face - a.face,
  ) as [{ face: number; count: number }, { face: number; count: number }];

/** The number of dice that make the pattern of a lower category. */
const getPatternSize = ({ pattern }: Category) =>
  pattern.kind === 'run' ? pattern.runs[0]!.length : pattern.kind === 'groups' ? sumValues(pattern.sizes) : 0;

/** The open lower categories, other than Chance, in which the roll scores. The largest pattern is first. */
const listMadeCategories = (rules: Rules, { card, dice }: Position) =>
  getCategoriesInOrder(rules, card)
    .filter((category) => getPatternSize(category) > 0 && scoreCategory(category, dice) > 0)
    .sort((a, b) => getPatternSize(b) - getPatternSize(a));

function isBonusInReach({ bonus, diceCount }: Rules, position: Position) {
  const progress = bonus?.points ? computeBonusProgress(position, bonus.threshold, diceCount) : undefined;
  return !!progress && !progress.isEarned && !progress.isMissed;
}

const isUpperOpen = ({ card }: Position, face: number) => isCategoryOpen(card, getUpperId(face));

/** Whether the coach ends the turn here. A rule about categories applies only then. */
const isScoringTime = ({ throwsLeft }: Position, bestMove: Move) => throwsLeft === 0 || isStop(bestMove);

/** The number of dice of each face that just earns the usual bonus. */
export const getBonusDiceCount = ({ diceCount }: Rules) => diceCount - 2;

export const getMinChanceSum = ({ diceCount, bonus, categories, savesThrows }: Rules) =>
  diceCount > 5 ? (savesThrows ? 26 : 25) : !bonus?.points ? 22 : categories.length > 13 ? 21 : 20;

/** With saved throws, no simple rule holds between this sum and `getMinChanceSum`. */
export const MAX_POOR_MAXI_SUM = 21;

/** With six dice, all alike is the zero to take only in this many last rounds. */
export const getLateRoundCount = ({ savesThrows }: Rules) => (savesThrows ? 2 : 6);

/** Where the lower section pays this well, Ones is the cheapest zero unless the player is ahead for the bonus. */
export const isOnesCheapest = ({ bonus, categories }: Rules) =>
  !bonus?.points || categories.some(({ pattern, payout }) => pattern.kind === 'run' && Number(payout) >= 40);

const findStraightDilemma: DilemmaFinder = (rules, position) => {
  const { card, dice, throwsLeft } = position;
  const [{ face, count }] = listGroups(dice);
  const runs = getCategoriesInOrder(rules, card).flatMap(({ pattern }) => (pattern.kind === 'run' ? pattern.runs : []));
  const listMissingFaces = (run: Dice) => run.filter((runFace) => !dice.includes(runFace));
  const draws = runs.filter(
    (run) => run.length - listMissingFaces(run).length >= 3 && listMissingFaces(run).length <= 2,
  );
  if (
    throwsLeft === 0 ||
    count < 2 ||
    draws.length === 0 ||
    draws.some((run) => run.length > 4 && listMissingFaces(run).length === 0)
  )
    return undefined;
  const nearDraws = draws.filter((run) => run.length > 4 && listMissingFaces(run).length === 1);
  const isOneShort = nearDraws.length > 0;
  if (!isOneShort && draws.some((run) => listMissingFaces(run).length === 0)) return undefined;
  return {
    isAction: (move) => move.kind === 'hold' && move.dice.length >= 3 && new Set(move.dice).size === move.dice.length,
    isActionAdvised: isOneShort && count === 2 && (rules.bonus?.points ? !isUpperOpen(position, face) : face < 5),
  };
};

const findBonusDilemma: DilemmaFinder = (rules, position, bestMove) => {
  const [{ face, count }] = listGroups(position.dice);
  const isActionAdvised = count >= getBonusDiceCount(rules);
  const hasLargePattern = listMadeCategories(rules, position).some((category) => getPatternSize(category) >= 5);
  if (
    !isScoringTime(position, bestMove) ||
    !isBonusInReach(rules, position) ||
    !isUpperOpen(position, face) ||
    hasLargePattern
  )
    return undefined;
  return isActionAdvised || (count === 2 && face >= (rules.diceCount > 5 ? 4 : 5))
    ? { isAction: isScoreIn(getUpperId(face)), isActionAdvised }
    : undefined;
};

const findChanceDilemma: DilemmaFinder = (rules, position, bestMove) => {
  const [{ face, count }] = listGroups(position.dice);
  const fitsElsewhere =
    listMadeCategories(rules, position).some((category) => getPatternSize(category) >= 3) ||
    (count >= 3 && isUpperOpen(position, face));
  if (!isScoringTime(position, bestMove) || !isCategoryOpen(position.card, 'chance') || fitsElsewhere) return undefined;
  const sum = sumValues(position.dice);
  const isActionAdvised = sum >= getMinChanceSum(rules);
  return rules.savesThrows && !isActionAdvised && sum > MAX_POOR_MAXI_SUM
    ? undefined
    : { isAction: isScoreIn('chance'), isActionAdvised };
};

const findZeroDilemma: DilemmaFinder = (rules, position, bestMove) => {
  const zeroIds = getLegalScores(rules, position.card, position.dice).flatMap(({ category, points }) =>
    points === 0 ? category : [],
  );
  const isOption = (move: Move) => zeroIds.some((id) => isScoreIn(id)(move));
  const hasSpareAllAlike =
    getOpenCategories(rules, position.card).filter((category) => isAllAlikeCategory(category, rules.diceCount)).length >
    1;
  const needsOnes =
    isBonusInReach(rules, position) &&
    (!isOnesCheapest(rules) || computeBonusProgress(position, rules.bonus!.threshold, rules.diceCount).pace > 0);
  const isSixDice = rules.diceCount > 5;
  const actionIds = rules.categories
    .filter(
      (category) =>
        zeroIds.includes(category.id) &&
        (isSixDice ? isAllAlikeCategory(category, rules.diceCount) : isUpperCategory(category)),
    )
    .map(({ id }) => id);
  if (!isOption(bestMove) || actionIds.length === 0 || actionIds.length === zeroIds.length) return undefined;
  return {
    isAction: (move) => actionIds.some((id) => isScoreIn(id)(move)),
    isActionAdvised: isSixDice
      ? countOpenCategories(rules, position.card) <= getLateRoundCount(rules)
      : actionIds.includes('ones') && !hasSpareAllAlike && !needsOnes,
    isOption,
  };
};

const findStopDilemma: DilemmaFinder = (rules, position) => {
  const [made] = listMadeCategories(rules, position);
  const [{ face, count }] = listGroups(position.dice);
  if (position.throwsLeft === 0 || !made) return undefined;
  const isComplete = getPatternSize(made) === rules.diceCount;
  if (rules.savesThrows) {
    const isPoor = count === 3 && face >= 4 && isUpperOpen(position, face);
    return isComplete || isPoor ? { isAction: isStop, isActionAdvised: isComplete } : undefined;
  }
  if (getPatternSize(made) < 3) return undefined;
  return {
    isAction: isStop,
    isActionAdvised: isComplete && (count < 3 || count === rules.diceCount || !isUpperOpen(position, face)),
  };
};

const findAllAlikeDilemma: DilemmaFinder = (rules, position) => {
  const { diceCount } = rules;
  const [{ face, count }] = listGroups(position.dice);
  const isOpen = getCategoriesInOrder(rules, position.card).some((category) => isAllAlikeCategory(category, diceCount));
  if (position.throwsLeft === 0 || !isOpen || count === diceCount) return undefined;
  const isOneShort = count === diceCount - 1 && !(rules.savesThrows && isUpperOpen(position, face));
  const hasSafeScore =
    count === diceCount - 2 &&
    !isUpperOpen(position, face) &&
    listMadeCategories(rules, position).some((category) => getPatternSize(category) === diceCount);
  if (!isOneShort && !hasSafeScore) return undefined;
  return {
    isAction: (move) => move.kind === 'hold' && move.dice.length === count && countFace(move.dice, face) === count,
    isActionAdvised: isOneShort,
  };
};

const findSavedThrowsDilemma: DilemmaFinder = (rules, position) => {
  const [{ face, count }] = listGroups(position.dice);
  if (!rules.savesThrows || position.throwsLeft === 0 || !isUpperOpen(position, face) || count < 3 || count > 4)
    return undefined;
  return { isAction: isStop, isActionAdvised: face <= (count === 4 ? 5 : 3) };
};

const findSetDilemma: DilemmaFinder = (_rules, position, bestMove) => {
  const [higher, lower] = listGroups(position.dice);
  const holdsPair = (move: Move, { face }: typeof higher) => move.kind === 'hold' && countFace(move.dice, face) === 2;
  const isOption = (move: Move) => holdsPair(move, higher) !== holdsPair(move, lower);
  if (higher.count !== 2 || lower.count !== 2 || !isOption(bestMove)) return undefined;
  return {
    isAction: (move) => holdsPair(move, higher),
    isActionAdvised: isUpperOpen(position, higher.face) || !isUpperOpen(position, lower.face),
    isOption,
  };
};

const findCategoryDilemma: DilemmaFinder = (rules, position, bestMove) => {
  const [hardest, easier] = listMadeCategories(rules, position);
  const [{ face, count }] = listGroups(position.dice);
  if (!isScoringTime(position, bestMove) || !hardest) return undefined;
  const hasUpperOption = count >= 3 && isUpperOpen(position, face);
  const isLowSet =
    hasUpperOption &&
    face <= 4 &&
    hardest.pattern.kind === 'groups' &&
    hardest.pattern.sizes.length === 1 &&
    count < rules.diceCount;
  const isRare = getPatternSize(hardest) === rules.diceCount;
  if (!isLowSet && (!isRare || hasUpperOption || !easier || getPatternSize(easier) === getPatternSize(hardest)))
    return undefined;
  return { isAction: isScoreIn(hardest.id), isActionAdvised: !isLowSet, isOption: isStop };
};

const DILEMMA_FINDERS: Record<Exclude<Theme, 'playing-to-win'>, DilemmaFinder> = {
  straights: findStraightDilemma,
  'upper-bonus': findBonusDilemma,
  'early-chance': findChanceDilemma,
  'zero-placement': findZeroDilemma,
  'stopping-early': findStopDilemma,
  'all-alike': findAllAlikeDilemma,
  'saved-throws': findSavedThrowsDilemma,
  sets: findSetDilemma,
  'wasted-category': findCategoryDilemma,
};

export const findDilemma = (theme: keyof typeof DILEMMA_FINDERS, ...parameters: Parameters<DilemmaFinder>) =>
  DILEMMA_FINDERS[theme](...parameters);

/** The highest total that scoring the roll now gives. */
export const getHighestTotal = (rules: Rules, position: Position) =>
  Math.max(
    ...getLegalScores(rules, position.card, position.dice).map(
      ({ category }) => computeTotals(rules, getSheetAfterScore(rules, position, category)).total,
    ),
  );

/** The rule of `playing-to-win`: stop once the dice reach `targetScore`, and otherwise throw on. */
export const getWinDilemma = (rules: Rules, position: Position, targetScore: number): Dilemma => ({
  isAction: isStop,
  isActionAdvised: getHighestTotal(rules, position) >= targetScore,
});
