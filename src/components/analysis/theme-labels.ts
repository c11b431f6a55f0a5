import { t } from '@lingui/core/macro';
import type { Theme } from '../../engine/explain/themes.ts';
const LABELS: Record<Theme, () => string> = {
  straights: () => t`Straights`,
  'upper-bonus': () => t`The upper bonus`,
  'early-chance': () => t`Saving Chance`,
  'zero-placement': () => t`Where to take a zero`,
  'stopping-early': () => t`When to stop`,
  'all-alike': () => t`Going for all alike`,
  'saved-throws': () => t`Saving throws`,
  'playing-to-win': () => t`Playing to win`,
  sets: () => t`Pairs and sets`,
  'wasted-category': () => t`Choosing a category`,
};

export const getThemeLabel = (theme: Theme) => LABELS[theme]();
