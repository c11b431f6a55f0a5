import { t } from '@lingui/core/macro';
import { formatLinkFailure, formatError } from '../../components/errors/format-error.ts';
import type { Theme } from '../../engine/explain/themes.ts';
import { type RulesSpec } from '../../engine/rules/rules.ts';
import { listDrillThemes } from '../../engine/training/drills.ts';
import { captureResult } from '../../services/errors.ts';
import { createLink, getRulesFields, parseFields, parseRules } from '../../services/links/link-fields.ts';
import { getChosenRules } from '../../stores/game/quick-start.ts';
export const createThemeLink = (page: 'lesson' | 'practice', rules: RulesSpec, theme: Theme) =>
  createLink(page, { theme, ...getRulesFields(rules) });

/** `error` is the message for a link that is invalid, or whose theme its rules lack. */
export function parseThemeLink(query: string) {
  const { value, error } = captureResult(() => {
    const { theme: themeText, rules: id, ...options } = parseFields(query);
    const defaultRules = getChosenRules();
    const hasRules = id !== undefined || Object.keys(options).length > 0;
    return { themeText, rules: hasRules ? parseRules(id ?? defaultRules.id, options) : defaultRules };
  });
  if (error) return { error: formatLinkFailure(formatError(error)) };
  const { rules, themeText } = value;
  const theme = listDrillThemes(rules).find((candidate) => candidate === themeText);
  if (themeText !== undefined && !theme)
    return { error: formatLinkFailure(t`These rules have no theme “${themeText}”.`) };
  return { rules, theme };
}
