// The export file: see docs/formats.md.

export const BACKUP_VERSION = 2;

/** Below the longest string that V8 can hold, since the file is decoded whole. */
export const MAX_IMPORT_MEGABYTES = 500;

/** Called with the share done, from 0 to 1. */
export type ProgressListener = (progress: number) => void;
