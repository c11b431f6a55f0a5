import { computeDailySeed } from '../../engine/game/random.ts';
import { getRulesSpec, type RulesSpec } from '../../engine/rules/rules.ts';
import { ServiceError } from '../errors.ts';
import { addChecksum, createLink, parseCount, parseFields, parseRules, getRulesFields } from './link-fields.ts';

/** A solo game that a link describes. */
export interface Challenge {
  rules: RulesSpec;
  seed?: number;
  daily?: string;
  target?: number;
  /** The encoded names and moves, which race-link.ts parses. */
  race?: string;
}

export interface PlayLink {
  /** The id of a game on this device. */
  game?: string;
  challenge?: Challenge;
}

/** Throws a coded error if `query` is invalid. */
export function parsePlayLink(query: string): PlayLink {
  const fields = parseFields(query);
  if (Object.keys(fields).length === 0) return {};
  if (fields.game) return { game: fields.game };

  const { rules: id = 'yahtzee', seed: seedText, daily, beat, race, ...options } = fields;
  const rules = getRulesSpec(parseRules(id, options));
  if (daily && new Date(daily).toJSON()?.slice(0, 10) !== daily) {
    throw new ServiceError({ code: 'LINK_DATE_INVALID', text: daily });
  }
  if (daily && seedText) throw new ServiceError({ code: 'LINK_DAILY_WITH_SEED' });
  const seed = daily ? computeDailySeed(rules.id, daily) : parseCount({ field: 'seed' }, seedText);
  if (seed === undefined && (beat || race || 'seed' in fields || 'daily' in fields)) {
    throw new ServiceError({ code: 'LINK_SEED_MISSING' });
  }
  return { challenge: { rules, seed, daily, race, target: parseCount({ field: 'beat' }, beat) } };
}

export const createGameLink = (game: string) => createLink('play', { game });

export const createReviewLink = (game: string) => createLink('review', { game });

export function createChallengeLink({ rules, seed, daily, target, race }: Challenge) {
  const fields = { beat: target, ...getRulesFields(rules), daily, seed: daily ? undefined : seed, race };
  return addChecksum(createLink('play', fields));
}
