// The `race` field of a play link: see docs/links.md. Shared links depend on this encoding.
import { createThrowAction, type Action } from '../../engine/game/actions.ts';
import { createGameState, isGameOver } from '../../engine/game/game-state.ts';
import { MAX_NAME_LENGTH, type Racer } from '../../engine/game/record.ts';
import { computeNextState } from '../../engine/game/transition.ts';
import { resolveRules, type Rules } from '../../engine/rules/rules.ts';
import { captureResult, ServiceError } from '../errors.ts';
import { createChallengeLink, type Challenge } from './play-link.ts';

/** Keeps a Maxi reply, which has two names and two games, short. */
const MAX_NAME_BYTES = 40;
/** A move code below this is a bit mask of held dice. Any other is this plus a category's index. */
const FIRST_CATEGORY_CODE = 64;
const MOVE_RADIX = 96;
const BYTE_RADIX = 256;

export interface Race extends Pick<Challenge, 'rules' | 'daily'> {
  seed: number;
  sender: Racer;
  /** In an invitation: the id of the sender's record. */
  gameId?: string;
  /** Set in a reply: the game that it answers, and the id and finish time of the sender's record. */
  reply?: { recipient: Racer; gameId: string; finishedAt: number };
}

/** Writes `digits` of base `radix` as one base-36 number. A leading 1 preserves leading zeros. */
const encodeDigits = (digits: readonly number[], radix: number) =>
  digits.reduce((value, digit) => value * BigInt(radix) + BigInt(digit), 1n).toString(36);

/** Returns undefined unless `text` is a result of `encodeDigits`. */
function decodeDigits(text: string, radix: number) {
  if (!/^[1-9a-z][\da-z]*$/.test(text)) return undefined;
  let value = Array.from(text).reduce((sum, character) => sum * 36n + BigInt(parseInt(character, 36)), 0n);
  const digits: number[] = [];
  for (; value >= radix; value /= BigInt(radix)) digits.unshift(Number(value % BigInt(radix)));
  return value === 1n ? digits : undefined;
}

/** Truncates `name` to whole code points within MAX_NAME_BYTES of UTF-8. */
export function truncateName(name: string) {
  const { read } = new TextEncoder().encodeInto(name.trim(), new Uint8Array(MAX_NAME_BYTES));
  return name.trim().slice(0, read).toWellFormed().trim();
}

const encodeName = (name: string) => encodeDigits([...new TextEncoder().encode(truncateName(name))], BYTE_RADIX);

function decodeName(text: string) {
  const bytes = Uint8Array.from(decodeDigits(text, BYTE_RADIX) ?? []);
  const name = captureResult(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes)).value;
  if (!name?.trim() || name.length > MAX_NAME_LENGTH) throw new ServiceError({ code: 'LINK_RACE_NAME_INVALID' });
  return name;
}

/** Two games on one seed have the same moves exactly when their encodings are equal. */
export function encodeMoves({ categories }: Rules, log: readonly Action[]) {
  const codes = log.map((action) =>
    action.kind === 'throw'
      ? action.held.reduce((mask, dieIndex) => mask | (1 << dieIndex), 0)
      : FIRST_CATEGORY_CODE + categories.findIndex(({ id }) => id === action.category),
  );
  return encodeDigits(codes, MOVE_RADIX);
}

/** Replays the moves in `text` on the dice of `seed`. Throws unless they are a legal, finished game. */
function decodeMoves(rules: Rules, seed: number, text: string) {
  const codes = decodeDigits(text, MOVE_RADIX);
  if (!codes) throw new ServiceError({ code: 'LINK_RACE_MALFORMED' });
  let state = createGameState(rules, 1);
  const log = codes.map((code, index) => {
    const category = rules.categories[code - FIRST_CATEGORY_CODE]?.id;
    const held = [0, 1, 2, 3, 4, 5, 6].filter((dieIndex) => code & (1 << dieIndex));
    const action: Action = category ? { kind: 'score', category } : createThrowAction(state, seed, held);
    const nextState = computeNextState(state, action).state;
    if (!nextState) throw new ServiceError({ code: 'LINK_RACE_MOVE_ILLEGAL', moveNumber: index + 1 });
    state = nextState;
    return action;
  });
  if (!isGameOver(state)) throw new ServiceError({ code: 'LINK_RACE_UNFINISHED' });
  return log;
}

const HELPED_FLAG = 1;
const REPLAYED_FLAG = 2;

export function createRaceLink({ rules, seed, daily, sender, gameId, reply }: Race) {
  const encodeRacer = ({ name, log, id = '', helped, replayed }: Racer, recordId?: string) => {
    const flags = (helped ? HELPED_FLAG : 0) + (replayed ? REPLAYED_FLAG : 0);
    return [
      encodeName(name),
      [encodeMoves(resolveRules(rules), log), id, flags, ...(recordId ? [recordId] : [])].join('_'),
    ];
  };
  const replyParts = reply ? [...encodeRacer(reply.recipient), reply.gameId, reply.finishedAt.toString(36)] : [];
  return createChallengeLink({ rules, seed, daily, race: [...encodeRacer(sender, gameId), ...replyParts].join('.') });
}

const GAME_PATTERN = /^([a-z\d]+)(?:_([a-z\d]{0,16})_([0-3])(?:_([a-z\d-]{1,64}))?)?$/;

/** Throws a coded error if `race` is invalid. Ignores `target`, since a score comes only from replay. */
export function parseRace({ rules, seed, daily, race = '' }: Challenge): Race {
  if (seed === undefined) throw new ServiceError({ code: 'LINK_SEED_MISSING' });
  const match = /^(\w+)\.([\w-]+)(?:\.(\w+)\.(\w+)\.([a-z\d-]{1,64})\.([a-z\d]{1,10}))?$/.exec(race);
  if (!match) throw new ServiceError({ code: 'LINK_RACE_MALFORMED' });
  const decodeRacer = (nameText: string, gameText: string) => {
    const [, moves = '', id, flags = 0, gameId] = GAME_PATTERN.exec(gameText) ?? [];
    const racer: Racer = {
      name: decodeName(nameText),
      ...(id && { id }),
      ...(Number(flags) & HELPED_FLAG && { helped: true }),
      ...(Number(flags) & REPLAYED_FLAG && { replayed: true }),
      log: decodeMoves(resolveRules(rules), seed, moves),
    };
    return { racer, gameId };
  };
  const { racer: sender, gameId } = decodeRacer(match[1]!, match[2]!);
  const reply = match[3]
    ? { recipient: decodeRacer(match[3], match[4]!).racer, gameId: match[5]!, finishedAt: parseInt(match[6]!, 36) }
    : undefined;
  return { rules, seed, daily, sender, gameId, reply };
}
