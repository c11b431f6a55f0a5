import { readFile } from 'node:fs/promises';
import { createCoach } from '../engine/coach/coach.ts';
import { memoizeByObject } from '../engine/rules/memoize.ts';
import type { Rules } from '../engine/rules/rules.ts';

export const readTable = (path: string) => readFile(`public/${path}`);

export const getCoach = memoizeByObject((rules: Rules) => createCoach(rules, { readTable }));
