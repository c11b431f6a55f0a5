import { expose } from 'comlink';
import QuickLRU from 'quick-lru';
import { simulateBotScore, measureBotLosses } from '../../engine/bots/self-play.ts';
import { createCoach, rankForGoal, type Coach } from '../../engine/coach/coach.ts';
import type { Goal, Opponent } from '../../engine/coach/goal.ts';
import { computeBonusProbabilities } from '../../engine/explain/bonus-probability.ts';
import type { GameLog } from '../../engine/game/replay.ts';
import type { CardTotals } from '../../engine/review/card-totals.ts';
import { reviewGame } from '../../engine/review/review.ts';
import { countOpenCategories } from '../../engine/rules/card.ts';
import { getSheetAfterScore, type Move, type Position } from '../../engine/rules/position.ts';
import { THROWS_PER_TURN } from '../../engine/rules/rule-sets.ts';
import { resolveRules, type Rules, type RulesSpec } from '../../engine/rules/rules.ts';
import type { ReadTable } from '../../engine/solver/packed-table.ts';
import { findRuleCase, type CaseRequest } from '../../engine/training/drills.ts';
import { extendPerfectTotals } from '../../engine/training/perfect-totals.ts';
import { canSolveGoal } from '../../engine/win/solved-range.ts';
import { createTableDownloader } from './download.ts';
import { createTableCache } from './table-cache.ts';

/** QuickLRU retains fewer than twice this many coaches, whose solved tables take up to 4 MB each. */
const COACH_CACHE_SIZE = 3;
const PRELOAD_TURN_COUNT = 3;
const HEARTBEAT_INTERVAL_MS = 250;

// The bundler puts this file one directory below the site's root.
const SITE_ROOT = new URL(import.meta.env.DEV ? '/' : '..', location.href);

const downloadTable = createTableDownloader(SITE_ROOT);

const readTable: ReadTable = async (path) => {
  const bytes = await downloadTable(path);
  // Restarts the client's idle timeouts during a request that needs many tables.
  postMessage({});
  return bytes;
};

let lastHeartbeatTime = 0;

/** Lets queued requests run during an endgame solve. Unlike a timer, a message is never throttled. */
function yieldControl() {
  if (performance.now() - lastHeartbeatTime > HEARTBEAT_INTERVAL_MS) {
    lastHeartbeatTime = performance.now();
    // Restarts the page's timeouts without showing a progress bar.
    postMessage({ progress: 1 });
  }
  const { port1, port2 } = new MessageChannel();
  return new Promise<void>((resolve) => {
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(undefined);
  });
}

// The built worker's URL has a hash of all its code, so any change in the solver invalidates the stored tables.
const cacheTable = import.meta.env.DEV ? undefined : createTableCache(location.href);

const coachCache = new QuickLRU<Rules, Promise<Coach>>({ maxSize: COACH_CACHE_SIZE });

function getCoach(spec: RulesSpec) {
  const rules = resolveRules(spec);
  const cachedCoach = coachCache.get(rules);
  if (cachedCoach) return cachedCoach;
  const coach = createCoach(rules, {
    readTable,
    cacheTable,
    yieldControl,
    onProgress: (progress) => postMessage({ progress }),
  });
  coachCache.set(rules, coach);
  return coach;
}

/** Solves the turn after `move`, if that scores. The cards that other scores leave share most of its states. */
async function solveNextTurn(coach: Coach, position: Position, move: Move, goal: Goal) {
  const { rules } = coach;
  if (move.kind !== 'score') return;
  const sheet = getSheetAfterScore(rules, position, move.category);
  if (countOpenCategories(rules, sheet.card) === 0 || !canSolveGoal(rules, sheet, goal)) return;
  // The answer to the request is posted first.
  await yieldControl();
  const throwsLeft = THROWS_PER_TURN + (rules.savesThrows ? position.throwsLeft : 0);
  await coach.rankByWinProbability({ ...sheet, dice: [], throwsLeft }, goal);
}

const service = {
  /** Also preloads the tables of the turns after `position`, and solves the likely next one. */
  async rank(rules: RulesSpec, position: Position, goal?: Goal) {
    const coach = await getCoach(rules);
    const ranking = await rankForGoal(coach, position, goal);
    // Whatever fails ahead of need is repeated, and reported, on demand.
    coach.preload(position.card, PRELOAD_TURN_COUNT).catch(() => {});
    if (goal) solveNextTurn(coach, position, ranking.moves[0]!.move, goal).catch(() => {});
    return ranking;
  },
  async computeWinProbabilities(rules: RulesSpec, sheets: readonly Opponent[], goal?: Goal) {
    return (await getCoach(rules)).computeWinProbabilities(sheets, goal);
  },
  async explain(rules: RulesSpec, position: Position, moves: Move[]) {
    const coach = await getCoach(rules);
    return Promise.all(moves.map((move) => coach.explain(position, move)));
  },
  async computeBonusProbabilities(rules: RulesSpec, position: Position, moves: Move[]) {
    return computeBonusProbabilities(resolveRules(rules), position, moves, yieldControl);
  },
  async review(log: GameLog, isPointsOnly?: boolean) {
    return reviewGame(await getCoach(log.rules), log, isPointsOnly);
  },
  async findRuleCase(rules: RulesSpec, request: CaseRequest) {
    // `undefined` is not a valid result for a query.
    return (await findRuleCase(await getCoach(rules), request, yieldControl)) ?? null;
  },
  async measureBotLosses(rules: RulesSpec) {
    return measureBotLosses(await getCoach(rules));
  },
  async extendPerfectTotals(rules: RulesSpec, totals: CardTotals, gameCount: number) {
    return extendPerfectTotals(await getCoach(rules), totals, gameCount);
  },
  async simulatePerfectScore(rules: RulesSpec, seed: number) {
    return simulateBotScore(await getCoach(rules), 'perfect', seed);
  },
};

export type CoachService = typeof service;

expose(service);
