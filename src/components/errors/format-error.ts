import { t, plural } from '@lingui/core/macro';
import type { EngineErrorDetail } from '../../engine/rules/errors.ts';
import {
  getErrorDetail,
  type ServiceErrorDetail,
  type CountField,
  type LinkErrorDetail,
  type CoachErrorDetail,
} from '../../services/errors.ts';
import type { StorageErrorDetail, RecordErrorDetail } from '../../services/storage/errors.ts';
import { getCategoryLabel } from '../rules/rule-names.ts';
import { formatActionError } from './format-action-error.ts';
import { formatValidationError } from './format-validation-error.ts';

type ErrorDetail = EngineErrorDetail | ServiceErrorDetail | StorageErrorDetail;

const hasCodePrefix = <Prefix extends string>(
  detail: ErrorDetail,
  prefix: Prefix,
): detail is Extract<ErrorDetail, { code: `${Prefix}_${string}` }> => detail.code.startsWith(`${prefix}_`);

/** The player's message for any thrown value. */
export function formatError(error: unknown): string {
  const detail = getErrorDetail(error) as ErrorDetail | undefined;
  return detail ? formatErrorDetail(detail) : t`Something went wrong.`;
}

export function formatErrorDetail(detail: ErrorDetail): string {
  const reason = 'cause' in detail ? formatErrorDetail(detail.cause) : '';
  if (hasCodePrefix(detail, 'LINK')) return formatLinkError(detail, reason);
  if (hasCodePrefix(detail, 'RECORD')) return formatRecordError(detail);
  if (hasCodePrefix(detail, 'BACKUP')) return formatBackupError(detail, reason);
  if (hasCodePrefix(detail, 'COACH') || hasCodePrefix(detail, 'TABLE')) return formatCoachError(detail.code);
  if (!hasCodePrefix(detail, 'GAME') && !hasCodePrefix(detail, 'STORAGE')) return formatValidationError(detail);
  switch (detail.code) {
    case 'STORAGE_WRITE_FAILED':
      return t`The browser’s storage is full or blocked.`;
    case 'GAME_UNREADABLE':
      return t`That game has been set aside. ${reason}`;
    case 'GAME_READ_FAILED':
      return t`The browser’s storage could not be read. Reload to try again.`;
    case 'GAME_DELETED':
      return t`That game has been deleted.`;
    case 'GAME_ON_OTHER_DEVICE':
      return t`This link is your own. Its game is not on this device.`;
    case 'GAME_NOT_FOUND':
      return t`That game is not on this device.`;
  }
}

/** Formats the sentence after "The coach is not available." */
function formatCoachError(code: string) {
  switch (code as CoachErrorDetail['code']) {
    case 'COACH_DOWNLOAD_FAILED':
      return t({ message: 'Its tables could not be downloaded.', context: 'about the coach' });
    case 'COACH_TABLE_INVALID':
      return t({ message: 'One of its tables is damaged.', context: 'about the coach' });
    case 'COACH_TERMINATED':
      return t({ message: 'It stopped working.', context: 'about the coach' });
    case 'COACH_UNRESPONSIVE':
      return t({ message: 'It did not answer.', context: 'about the coach' });
    case 'COACH_TIMEOUT':
      return t({ message: 'It is taking too long.', context: 'about the coach' });
    default:
      return t({ message: 'It ran into a problem.', context: 'about the coach' });
  }
}

type BackupErrorDetail = Extract<StorageErrorDetail, { code: `BACKUP_${string}` }>;

/** `reason` is the formatted `cause` of `detail`, if it has one. */
function formatBackupError(detail: BackupErrorDetail, reason: string): string {
  switch (detail.code) {
    case 'BACKUP_TOO_LARGE': {
      const { maxMegabytes } = detail;
      return t`The file is larger than the limit of ${maxMegabytes} MB.`;
    }
    case 'BACKUP_READ_FAILED':
      return t`The file could not be read.`;
    case 'BACKUP_EMPTY':
      return t`The file is empty.`;
    case 'BACKUP_NOT_JSON':
      return t`The file is not whole JSON: it may have been cut short or edited.`;
    case 'BACKUP_WRONG_APP':
      return t`The file is not an export from Keepers.`;
    case 'BACKUP_VERSION_UNSUPPORTED':
      return t`The file comes from a newer version of Keepers.`;
    case 'BACKUP_MALFORMED':
      return t`The file’s version or one of its lists is damaged.`;
    case 'BACKUP_GAME_UNREADABLE': {
      const { gameNumber, gameCount } = detail;
      return t`Game ${gameNumber} of ${gameCount} cannot be read. ${reason}`;
    }
  }
}

/** In these messages, "it" is a stored game. */
function formatRecordError(detail: Extract<RecordErrorDetail, { code: `RECORD_${string}` }>): string {
  const actionNumber = 'actionIndex' in detail ? detail.actionIndex + 1 : 0;
  switch (detail.code) {
    case 'RECORD_NOT_JSON':
      return t`It is damaged: the text is not whole.`;
    case 'RECORD_VERSION_UNSUPPORTED':
      return t`It was saved by a newer version of Keepers.`;
    case 'RECORD_MALFORMED': {
      const { path, issue } = detail;
      return path === null ? t`It is damaged at its start (${issue}).` : t`It is damaged at ${path} (${issue}).`;
    }
    case 'RECORD_MIXED_DICE':
      return t`It mixes real and virtual dice.`;
    case 'RECORD_BOT_WITH_REAL_DICE':
      return t`It has a bot playing with real dice.`;
    case 'RECORD_HELD_INDEX_OUT_OF_RANGE':
      return t`A held die is not on the table.`;
    case 'RECORD_UNDO_OUT_OF_RANGE': {
      const { undoCount, editCount } = detail;
      return t`It undoes ${plural(undoCount, { one: '# edit', other: '# edits' })} where there ${plural(editCount, { one: 'is only #', other: 'are only #' })}.`;
    }
    case 'RECORD_INVALID_CORRECTION':
      return t`It corrects action ${actionNumber}, which is no entry.`;
    case 'RECORD_ILLEGAL_ACTION': {
      const reason = formatActionError(detail.error);
      return t`Action ${actionNumber} is impossible. ${reason}`;
    }
  }
}

/** Formats the sentence after "The link cannot be used." `reason` is the formatted `cause` of `detail`, if it has one. */
function formatLinkError(detail: LinkErrorDetail, reason: string): string {
  const text = 'text' in detail ? detail.text : '';
  switch (detail.code) {
    case 'LINK_TOO_LONG': {
      const { maxLength } = detail;
      return t`It is longer than ${maxLength} characters.`;
    }
    case 'LINK_COUNT_INVALID':
      return formatCountError(detail, text, detail.maxDigits);
    case 'LINK_CHECKSUM_MISMATCH':
      return t`It was cut short or changed. Ask for the whole link.`;
    case 'LINK_DATE_INVALID':
      return t`The daily game’s date must look like 2027-01-04, not “${text}”.`;
    case 'LINK_DAILY_WITH_SEED':
      return t`A daily game has its own dice, so it takes no seed.`;
    case 'LINK_SEED_MISSING':
      return t`The seed is missing, so the dice would not be the same.`;
    case 'LINK_RACE_MALFORMED':
      return t`The sender’s game cannot be read. Ask for the link again.`;
    case 'LINK_RACE_NAME_INVALID':
      return t`A player’s name in it cannot be read.`;
    case 'LINK_RACE_UNFINISHED':
      return t`The game in it is not finished.`;
    case 'LINK_RACE_MOVE_ILLEGAL': {
      const { moveNumber } = detail;
      return t`Move ${moveNumber} of the game in it is against the rules.`;
    }
    case 'LINK_JOKERS_INCONSISTENT':
      return t`Jokers in “${text}” do not fit the card and its extra points.`;
    case 'LINK_GOAL_INVALID':
      return t`It takes one goal: “target”, “beat”, or “opponent1” to “opponent5”.`;
    case 'LINK_OPPONENT_INVALID': {
      const { field } = detail;
      return t`“${field}” is wrong. ${reason}`;
    }
    case 'LINK_PLAYER_INVALID':
      return t`It must begin with “human”, “easy”, “medium” or “perfect”, not “${text}”.`;
    case 'LINK_SAVED_THROWS_INVALID': {
      const { max } = detail;
      return t`Saved throws must be a whole number up to ${max}, not “${text}”.`;
    }
    case 'LINK_CATEGORY_DUPLICATED': {
      const categoryName = getCategoryLabel(detail.category);
      return t`The card has ${categoryName} twice.`;
    }
  }
}

function formatCountError(countField: CountField, text: string, maxDigits: number): string {
  switch (countField.field) {
    case 'seed':
      return t`The seed must be a whole number of up to ${maxDigits} digits, not “${text}”.`;
    case 'beat':
      return t`The score to beat must be a whole number of up to ${maxDigits} digits, not “${text}”.`;
    case 'target':
      return t`The score to reach must be a whole number of up to ${maxDigits} digits, not “${text}”.`;
    case 'left':
      return t`Throws left must be a whole number of up to ${maxDigits} digits, not “${text}”.`;
    case 'upper':
      return t`The upper sum must be a whole number of up to ${maxDigits} digits, not “${text}”.`;
    case 'extra':
      return t`The jokers’ extra must be a whole number of up to ${maxDigits} digits, not “${text}”.`;
    case 'card': {
      const categoryName = getCategoryLabel(countField.category);
      return t`${categoryName} must be a whole number of up to ${maxDigits} digits, not “${text}”.`;
    }
  }
}

export const formatLinkFailure = (reason: string) => t`The link cannot be used. ${reason}`;
