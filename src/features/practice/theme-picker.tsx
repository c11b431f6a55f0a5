import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { getThemeLabel } from '../../components/analysis/theme-labels.ts';
import { getVariantTitle } from '../../components/rules/rule-names.ts';
import { RulesPicker } from '../../components/rules/rules-picker.tsx';
import { Dialog } from '../../components/ui/dialog.tsx';
import { listDrillThemes } from '../../engine/training/drills.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { createLink, getRulesFields } from '../../services/links/link-fields.ts';

export function ThemePicker({ initialRules }: { initialRules: Rules }) {
  const [rules, setRules] = useState(initialRules);
  const variantTitle = getVariantTitle(rules);
  return (
    <>
      <div className="grid grid-cols-2 gap-2 text-center text-sm narrow:grid-cols-1">
        {listDrillThemes(rules).map((theme) => (
          <a key={theme} href={createLink('practice', { theme, ...getRulesFields(rules) })} className="button px-2">
            {getThemeLabel(theme)}
          </a>
        ))}
      </div>
      <details>
        <summary className="py-3 font-semibold">{t`Rules: ${variantTitle}`}</summary>
        <div className="flex flex-col gap-3">
          <RulesPicker rules={rules} onChange={setRules} />
        </div>
      </details>
    </>
  );
}

export function ThemeDialogButton({ rules }: { rules: Rules }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="button min-h-8 px-2.5 text-sm" onClick={() => setOpen(true)}>{t`Themes`}</button>
      {isOpen && (
        <Dialog title={t`Drill a theme`} onClose={() => setOpen(false)}>
          {/* A link to the current address does not navigate, so any link closes the sheet. */}
          <div role="presentation" onClick={({ target }) => (target as Element).closest('a') && setOpen(false)}>
            <ThemePicker initialRules={rules} />
            <a href="#/practice" className="button primary w-full">{t`Today’s set`}</a>
          </div>
        </Dialog>
      )}
    </>
  );
}
