import { t } from '@lingui/core/macro';
import type { Theme } from '../../engine/explain/themes.ts';

const LABELS: Record<Theme, () => [theme: string, habit: string]> = {
  straights: () => [t`Straights`, t`Breaking up straights`],
  'upper-bonus': () => [t`The upper bonus`, t`Giving up the bonus`],
  'early-chance': () => [t`Saving Chance`, t`Using Chance too early`],
  'zero-placement': () => [t`Where to take a zero`, t`Misplacing zeros`],
  'stopping-early': () => [t`When to stop`, t`Stopping too soon`],
  'all-alike': () => [t`Going for all alike`, t`Misjudging all alike`],
  'saved-throws': () => [t`Saving throws`, t`Spending throws too freely`],
  'playing-to-win': () => [t`Playing to win`, t`Playing for points, not the win`],
  sets: () => [t`Pairs and sets`, t`Collecting the wrong faces`],
  'wasted-category': () => [t`Choosing a category`, t`Choosing the wrong category`],
};

export const getThemeLabel = (theme: Theme) => LABELS[theme]()[0];

export const getHabitLabel = (theme: Theme) => LABELS[theme]()[1];
