import { t } from '@lingui/core/macro';
import type { EngineErrorDetail } from '../../engine/rules/errors.ts';
import { getErrorDetail, isModuleLoadError, type ServiceErrorDetail } from '../../services/errors.ts';
import type { StorageErrorDetail } from '../../services/storage/errors.ts';
import { formatCoachErrorCode, formatModuleLoadError } from '../format-action-error.ts';
import { formatBackupError } from './format-backup-error.ts';
import { formatLinkError } from './format-link-error.ts';
import { formatRecordError } from './format-record-error.ts';
import { formatValidationError } from './format-validation-error.ts';

type ErrorDetail = EngineErrorDetail | ServiceErrorDetail | StorageErrorDetail;

const hasCodePrefix = <Prefix extends string>(
  detail: ErrorDetail,
  prefix: Prefix,
): detail is Extract<ErrorDetail, { code: `${Prefix}_${string}` }> => detail.code.startsWith(`${prefix}_`);

/** The player's message for any thrown value. Requires the `pages` catalog. */
export function formatError(error: unknown): string {
  const detail = getErrorDetail(error) as ErrorDetail | undefined;
  if (detail) return formatErrorDetail(detail);
  return isModuleLoadError(error) ? formatModuleLoadError() : t`Something went wrong.`;
}

export function formatErrorDetail(detail: ErrorDetail): string {
  const reason = 'cause' in detail ? formatErrorDetail(detail.cause) : '';
  if (hasCodePrefix(detail, 'LINK')) return formatLinkError(detail);
  if (hasCodePrefix(detail, 'RECORD')) return formatRecordError(detail);
  if (hasCodePrefix(detail, 'BACKUP')) return formatBackupError(detail, reason);
  if (hasCodePrefix(detail, 'COACH') || hasCodePrefix(detail, 'TABLE')) return formatCoachErrorCode(detail.code);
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
    case 'GAME_NOT_FOUND':
      return t`That game is not on this device.`;
  }
}
