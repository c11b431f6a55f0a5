import type { CategoryId } from '../engine/rules/categories.ts';
import { CodedError, type EngineErrorDetail } from '../engine/rules/errors.ts';

/** A numeric field of a link. In `card`, each category has its own number. */
export type CountField =
  { field: 'seed' | 'beat' | 'left' | 'upper' | 'extra' | 'target' } | { field: 'card'; category: CategoryId };

export type LinkErrorDetail =
  | { code: 'LINK_TOO_LONG'; maxLength: number }
  | ({ code: 'LINK_COUNT_INVALID'; text: string; maxDigits: number } & CountField)
  | { code: 'LINK_CHECKSUM_MISMATCH' }
  | { code: 'LINK_DATE_INVALID'; text: string }
  | { code: 'LINK_DAILY_WITH_SEED' }
  | { code: 'LINK_SEED_MISSING' }
  | { code: 'LINK_RACE_MALFORMED' | 'LINK_RACE_NAME_INVALID' | 'LINK_RACE_UNFINISHED' }
  | { code: 'LINK_RACE_MOVE_ILLEGAL'; moveNumber: number }
  | { code: 'LINK_JOKERS_INCONSISTENT'; text: string }
  | { code: 'LINK_GOAL_INVALID' }
  | { code: 'LINK_OPPONENT_INVALID'; field: string; cause: LinkErrorDetail | EngineErrorDetail }
  | { code: 'LINK_PLAYER_INVALID'; text: string }
  | { code: 'LINK_SAVED_THROWS_INVALID'; text: string; max: number }
  | { code: 'LINK_CATEGORY_DUPLICATED'; category: CategoryId };

export type GameLookupErrorDetail = {
  code: 'GAME_READ_FAILED' | 'GAME_DELETED' | 'GAME_NOT_FOUND' | 'GAME_ON_OTHER_DEVICE';
};

export type CoachErrorDetail = {
  code:
    | 'COACH_DOWNLOAD_FAILED'
    | 'COACH_TABLE_INVALID'
    | 'COACH_REQUEST_FAILED'
    | 'COACH_TERMINATED'
    | 'COACH_UNRESPONSIVE'
    | 'COACH_TIMEOUT';
};

export type ServiceErrorDetail = LinkErrorDetail | GameLookupErrorDetail | CoachErrorDetail;

export class ServiceError extends CodedError<ServiceErrorDetail> {
  constructor(detail: ServiceErrorDetail, options?: ErrorOptions) {
    super(detail, undefined, options);
  }
}

/** Returns undefined unless `error` is a `CodedError`. */
export const getErrorDetail = (error: unknown) =>
  error instanceof CodedError ? (error as CodedError).detail : undefined;

/** Matches a failed `import()` in Chromium, Firefox and WebKit, and a failed preload in Vite. */
const MODULE_LOAD_PATTERN = /dynamically imported module|module script|MIME type|Unable to preload/i;

export const isModuleLoadError = (error: unknown) =>
  error instanceof Error && !getErrorDetail(error) && MODULE_LOAD_PATTERN.test(error.message);

/** Wraps a thrown value that is not an Error, so that a failure is never falsy. */
export const toError = (cause: unknown) => (cause instanceof Error ? cause : new Error(String(cause), { cause }));

export type Result<Value> = { value: Value; error?: undefined } | { value?: undefined; error: Error };

export function captureResult<Value>(operation: () => Value): Result<Value> {
  try {
    return { value: operation() };
  } catch (error) {
    return { error: toError(error) };
  }
}
