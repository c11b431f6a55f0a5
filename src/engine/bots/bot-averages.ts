import type { BotLevel } from '../game/game-state.ts';
import type { Rules } from '../rules/rules.ts';
import averages from './bot-averages.json' with { type: 'json' };

const AVERAGES_BY_KEY: Partial<Record<string, Record<BotLevel, number>>> = averages;

/** Each bot's average score, or undefined for an unmeasured variant. */
export const getBotAverages = ({ key }: Rules) => AVERAGES_BY_KEY[key];
