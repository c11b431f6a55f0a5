import { CodedError, type EngineErrorDetail } from '../../engine/rules/errors.ts';

/** Why a stored or imported record cannot be opened. */
export type RecordErrorDetail = EngineErrorDetail | { code: 'RECORD_NOT_JSON' };

export type StorageErrorDetail =
  | { code: 'RECORD_NOT_JSON' }
  | { code: 'GAME_UNREADABLE'; cause: RecordErrorDetail }
  | { code: 'STORAGE_WRITE_FAILED' }
  | { code: 'BACKUP_TOO_LARGE'; maxMegabytes: number }
  | { code: 'BACKUP_READ_FAILED' }
  | { code: 'BACKUP_EMPTY' }
  | { code: 'BACKUP_NOT_JSON' }
  | { code: 'BACKUP_WRONG_APP' }
  | { code: 'BACKUP_VERSION_UNSUPPORTED' }
  | { code: 'BACKUP_MALFORMED' }
  /** `gameNumber` counts from 1. */
  | { code: 'BACKUP_GAME_UNREADABLE'; gameNumber: number; gameCount: number; cause: RecordErrorDetail };

export const createStorageError = (detail: StorageErrorDetail, cause?: unknown) =>
  new CodedError(detail, undefined, { cause });
