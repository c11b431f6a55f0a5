import type { ParsedGame } from '../../engine/game/parse-record.ts';
import type { GameRecord } from '../../engine/game/record.ts';
import { serializeCanonically } from '../../engine/serialize.ts';
import { findLegacySuccessor } from './legacy-copies.ts';

const serializePrefix = (
  { id, seed, startedAt, rules, seats, dice, start, challenger, log }: GameRecord,
  entryCount: number,
) => serializeCanonically([id, seed, startedAt, rules, seats, dice, start, challenger, log.slice(0, entryCount)]);

/** Whether the setups are equal and one log is a prefix of the other. */
function sharesHistory(a: GameRecord, b: GameRecord) {
  const entryCount = Math.min(a.log.length, b.log.length);
  return serializePrefix(a, entryCount) === serializePrefix(b, entryCount);
}

/** The copy that supersedes the other, or undefined if they are forks. */
function findSuccessor(first: ParsedGame, second: ParsedGame) {
  const [a, b] = [first.record, second.record];
  const legacySuccessor = serializePrefix(a, 0) === serializePrefix(b, 0) && findLegacySuccessor(first, second);
  if (legacySuccessor) return legacySuccessor;
  if (!sharesHistory(a, b)) return undefined;
  return b.log.length > a.log.length ? second : first;
}

const findEarliest = <Time>(...times: (Time | undefined)[]) =>
  times.reduce((a, b) => (a === undefined || (b !== undefined && b! < a!) ? b : a));

function mergeCopies<Copy extends ParsedGame>(first: Copy, second: Copy): Copy {
  const [a, b] = [first.record, second.record];
  const { record, state } = findSuccessor(first, second)!;
  const merged = {
    ...record,
    updatedAt: a.log.length === b.log.length ? Math.max(a.updatedAt, b.updatedAt) : record.updatedAt,
    helped: a.helped || b.helped,
    replayed: a.replayed || b.replayed,
    guessed: a.guessed || b.guessed,
    finishedAt: findEarliest(a.finishedAt, b.finishedAt),
  };
  return { ...first, record: merged, state };
}

/**
 * The one rule for copies of a game, wherever they come from: a copy supersedes those whose log is a prefix of its
 * own, and any other pair is a fork, of which both are kept. A merged copy takes the index and the other fields, such
 * as the key, of the earlier one in `copies`.
 */
export function resolveCopies<Copy extends ParsedGame>(copies: readonly Copy[]): Copy[] {
  const resolved: Copy[] = [];
  for (const copy of copies) {
    const index = resolved.findIndex((other) => findSuccessor(other, copy));
    if (index < 0) resolved.push(copy);
    else resolved[index] = mergeCopies(resolved[index]!, copy);
  }
  return resolved;
}
