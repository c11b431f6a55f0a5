import type { Sheet } from '../rules/card.ts';
import { UPPER_CATEGORIES } from '../rules/categories.ts';
import { THROWS_PER_TURN } from '../rules/rule-sets.ts';
import type { Rules } from '../rules/rules.ts';
import { getDiceSets, LANE_COUNT } from './kernel.ts';
import { createTurnPlan, EndgameTurnEvaluator, isUpperOutcome, type TurnPlan } from './endgame-turn.ts';
import { getStateSpace, getUpperScoreIndex, type StateSpace } from './state-space.ts';

/** Element `n` is the highest probability of scoring at least `n` more points. It is 0 past the end. */
export type Tail = Float32Array;

/** A tail ends once it falls below this probability. */
const MIN_PROBABILITY = 1e-6;
/** Above this size, the nodes that no pending request can reach are evicted. */
const MAX_CACHE_BYTES = 24_000_000;
/** Approximate heap sizes of a typed array's wrapper objects and of a `TurnOutcome`. */
const TAIL_OVERHEAD_BYTES = 200;
const OUTCOME_BYTES = 64;
/** The kernel rows times throws that take about 10 ms. */
const WORK_PER_YIELD = 800_000;
/** The cost of `createTurnPlan` in the same unit, per dice set. */
const PLAN_WORK_PER_SET = 30;

const UPPER_COUNT = UPPER_CATEGORIES.length;

/** All states with one set of filled categories and one joker status. */
interface CardNode {
  filledMask: number;
  plan: TurnPlan;
  /** By upper state, then by saved throws. */
  tails: Map<number, Tail[]>;
  byteCount: number;
}

/** The points that an outcome adds, bonuses included, and the tails of the state that it leads to. */
interface Successor {
  gain: number;
  tails: Tail[];
}

/** Solves tails on demand. States are cached without the score, so all turns and players share them. */
export class TailSolver {
  readonly evaluator: EndgameTurnEvaluator;
  private readonly states: StateSpace;
  private readonly yieldControl: (() => Promise<void>) | undefined;
  private readonly setCount: number;
  private readonly fullMask: number;
  private readonly finalTails: Tail[];
  private readonly nodes = new Map<number, CardNode>();
  private readonly pendingMasks = new Set<number[]>();
  private scratch = new Float32Array(0);
  private byteCount = 0;
  private workSinceYield = 0;

  constructor(rules: Rules, yieldControl?: () => Promise<void>) {
    this.states = getStateSpace(rules);
    this.evaluator = new EndgameTurnEvaluator(rules);
    this.yieldControl = yieldControl;
    this.setCount = getDiceSets(rules).sets.length;
    this.fullMask = 2 ** rules.categories.length - 1;
    const savedCount = this.states.countSavedThrowStates(rules.categories.length);
    this.finalTails = Array<Tail>(savedCount).fill(Float32Array.of(1));
  }

  /**
   * Runs `steps`, which reads only states reachable from `sheets`. A state is solved atomically and cached, so
   * concurrent calls divide their common work.
   */
  async runSteps<Result>(sheets: readonly Sheet[], steps: Generator<void, Result>): Promise<Result> {
    const masks = sheets.map((sheet) => this.getFilledMask(...this.getState(sheet)));
    this.pendingMasks.add(masks);
    try {
      for (let step = steps.next(); ; step = steps.next()) {
        if (step.done) return step.value;
        await this.yieldControl?.();
      }
    } finally {
      if (this.byteCount > MAX_CACHE_BYTES) this.evictUnreachableNodes();
      this.pendingMasks.delete(masks);
    }
  }

  /** The tails from the start of a turn, by saved throws up to at least `maxSavedThrows`. */
  *solveTails(sheet: Sheet, maxSavedThrows: number): Generator<void, Tail[]> {
    const [lower, upper] = this.getState(sheet);
    return this.findTails(lower, upper, maxSavedThrows) ?? (yield* this.solveState(lower, upper, maxSavedThrows));
  }

  private getState(sheet: Sheet) {
    return [this.states.getLowerState(sheet.card), this.states.getUpperState(sheet)] as const;
  }

  private getNodeKey(lower: number, upper: number) {
    return (lower << UPPER_COUNT) | this.states.upper.states[upper]!.filledMask;
  }

  private getFilledMask(lower: number, upper: number) {
    return this.getNodeKey(this.states.getFilledMask(lower), upper);
  }

  private getNode(lower: number, upper: number) {
    const key = this.getNodeKey(lower, upper);
    let node = this.nodes.get(key);
    if (!node) {
      const filledMask = this.getFilledMask(lower, upper);
      const card = this.states.createCard(lower);
      for (const [index, { id }] of UPPER_CATEGORIES.entries()) if (filledMask & (1 << index)) card[id] = 0;
      const plan = createTurnPlan(this.states.rules, card);
      node = { filledMask, plan, tails: new Map(), byteCount: 0 };
      this.nodes.set(key, node);
      this.addBytes(node, plan.program.byteLength + plan.outcomes.length * OUTCOME_BYTES);
      this.workSinceYield += PLAN_WORK_PER_SET * this.setCount;
    }
    return node;
  }

  private findTails(lower: number, upper: number, maxSavedThrows: number) {
    if (this.getFilledMask(lower, upper) === this.fullMask) return this.finalTails;
    const tails = this.nodes.get(this.getNodeKey(lower, upper))?.tails.get(upper);
    return tails && tails.length > maxSavedThrows ? tails : undefined;
  }

  private *solveSuccessors(plan: TurnPlan, lower: number, upper: number, throwsLeft: number) {
    const { states } = this;
    const { starts, scoreIndices, nextStates, bonusPoints } = states.upper.steps;
    const maxSavedThrows = states.rules.savesThrows ? throwsLeft : 0;
    const successors: Successor[] = [];
    for (const outcome of plan.outcomes) {
      const { categoryIndex, points, extra } = outcome;
      let nextLower = lower;
      let nextUpper = upper;
      let gain = points + extra;
      if (isUpperOutcome(outcome)) {
        const face = categoryIndex + 1;
        const step = scoreIndices.indexOf(getUpperScoreIndex(states.rules, face, points / face), starts[upper]);
        nextUpper = nextStates[step]!;
        gain += bonusPoints[step]!;
      } else {
        nextLower = states.getNextLowerState(lower, categoryIndex - UPPER_COUNT, points);
      }
      const tails =
        this.findTails(nextLower, nextUpper, maxSavedThrows) ??
        (yield* this.solveState(nextLower, nextUpper, maxSavedThrows));
      successors.push({ gain, tails });
    }
    return successors;
  }

  private *solveState(lower: number, upper: number, maxSavedThrows: number): Generator<void, Tail[]> {
    const node = this.getNode(lower, upper);
    const successors = yield* this.solveSuccessors(node.plan, lower, upper, THROWS_PER_TURN + maxSavedThrows);
    if (this.workSinceYield >= WORK_PER_YIELD) {
      this.workSinceYield = 0;
      yield;
    }
    // A concurrent request may have solved this state during a yield.
    let tails = this.findTails(lower, upper, maxSavedThrows);
    if (!tails) {
      tails = this.computeTails(node.plan, successors, maxSavedThrows);
      this.addBytes(node, countTailBytes(tails) - countTailBytes(node.tails.get(upper) ?? []));
      node.tails.set(upper, tails);
    }
    return tails;
  }

  /** One sweep for every `LANE_COUNT` values of `n`. */
  private computeTails(plan: TurnPlan, successors: Successor[], maxSavedThrows: number): Tail[] {
    const { evaluator } = this;
    const { cells, outcomeOffset } = evaluator;
    const maxThrowCount = THROWS_PER_TURN + maxSavedThrows;
    let maxLength = 0;
    for (const { gain, tails } of successors) maxLength = Math.max(maxLength, gain + tails[0]!.length);
    const stride = maxLength + LANE_COUNT;
    if (this.scratch.length < stride * (maxSavedThrows + 1))
      this.scratch = new Float32Array(2 * stride * (maxSavedThrows + 1));
    const { scratch } = this;

    let firstPoints = 1;
    const loadOutcomes = (savedThrows: number) => {
      for (let index = 0; index < successors.length; index++) {
        const { gain, tails } = successors[index]!;
        copyTailLanes(tails[savedThrows]!, firstPoints - gain, cells, outcomeOffset + index * LANE_COUNT);
      }
    };
    const storeLanes = (throwsLeft: number) => {
      if (throwsLeft < THROWS_PER_TURN) return;
      const offset = (throwsLeft - THROWS_PER_TURN) * stride + firstPoints;
      for (let lane = 0; lane < LANE_COUNT; lane++) scratch[offset + lane] = evaluator.getStartValue(lane);
    };
    // The tail with the most saved throws is the highest.
    const lastOffset = maxSavedThrows * stride;
    do {
      evaluator.evaluate(plan, maxThrowCount, loadOutcomes, storeLanes, true);
      firstPoints += LANE_COUNT;
      this.workSinceYield += maxThrowCount * this.setCount;
    } while (firstPoints < maxLength && scratch[lastOffset + firstPoints - 1]! >= MIN_PROBABILITY);

    const length = Math.min(firstPoints, maxLength);
    return Array.from({ length: maxSavedThrows + 1 }, (_, savedThrows) => {
      scratch[savedThrows * stride] = 1;
      return scratch.slice(savedThrows * stride, savedThrows * stride + length);
    });
  }

  private addBytes(node: CardNode, byteCount: number) {
    node.byteCount += byteCount;
    this.byteCount += byteCount;
  }

  private evictUnreachableNodes() {
    const rootMasks = [...this.pendingMasks].flat();
    for (const [key, { filledMask, byteCount }] of this.nodes) {
      if (rootMasks.some((rootMask) => (filledMask & rootMask) === rootMask)) continue;
      this.nodes.delete(key);
      this.byteCount -= byteCount;
    }
  }
}

const countTailBytes = (tails: Tail[]) => tails.length * ((tails[0]?.byteLength ?? 0) + TAIL_OVERHEAD_BYTES);

/** Copies `LANE_COUNT` values of `tail` from index `start`, which may be out of range, to `cells` at `offset`. */
function copyTailLanes(tail: Tail, start: number, cells: Float32Array, offset: number) {
  const end = Math.min(LANE_COUNT, tail.length - start);
  let lane = 0;
  for (; lane < LANE_COUNT && start + lane < 0; lane++) cells[offset + lane] = 1;
  for (; lane < end; lane++) cells[offset + lane] = tail[start + lane]!;
  for (; lane < LANE_COUNT; lane++) cells[offset + lane] = 0;
}
