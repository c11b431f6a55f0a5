import { parseRecord, type ParsedGame } from '../../engine/game/parse-record.ts';
import { CodedError } from '../../engine/rules/errors.ts';
import type { RecordErrorDetail } from './errors.ts';

export type RecordResult = { value: ParsedGame; error?: undefined } | { value?: undefined; error: RecordErrorDetail };

/** A record that cannot be opened. It stays in storage unchanged. */
export interface UnreadableRecord {
  key: string;
  error: RecordErrorDetail;
  text: string;
}

export interface StoredGame extends ParsedGame {
  key: string;
}

export function readRecord(input: unknown): RecordResult {
  try {
    return { value: parseRecord(input) };
  } catch (error) {
    if (error instanceof CodedError) return { error: error.detail as RecordErrorDetail };
    throw error;
  }
}

export function readRecordText(text: string): RecordResult {
  try {
    return readRecord(JSON.parse(text));
  } catch (error) {
    if (error instanceof SyntaxError) return { error: { code: 'RECORD_NOT_JSON' } };
    throw error;
  }
}
