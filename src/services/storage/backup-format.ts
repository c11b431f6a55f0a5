// The export file: see docs/formats.md.
import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../../engine/game/record.ts';

const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export const ownerSchema = v.object({
  name: nameSchema,
  formerNames: v.array(nameSchema),
  /** The ids under which the owner's devices send race links. */
  linkIds: v.array(v.pipe(v.string(), v.regex(/^[a-z\d]{1,16}$/))),
});

export type Owner = v.InferOutput<typeof ownerSchema>;

export const BACKUP_VERSION = 2;

/** Below the longest string that V8 can hold, since the file is decoded whole. */
export const MAX_IMPORT_MEGABYTES = 500;

/** Called with the share done, from 0 to 1. */
export type ProgressListener = (progress: number) => void;
