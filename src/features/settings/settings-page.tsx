import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { describeWinSeverity } from '../../components/analysis/describe-win.ts';
import { BackupPanel } from '../../components/backup-panel.tsx';
import { RadioGroup, Checkbox } from '../../components/ui/form-controls.tsx';
import { Page, Panel, LinkCard } from '../../components/ui/page.tsx';
import { MAX_NAME_LENGTH } from '../../engine/game/record.ts';
import { getOwnerName, renameOwner } from '../../stores/owner.ts';
import { updateSettings, useSettings } from '../../stores/settings.ts';
import { LanguageSelect } from './language-select.tsx';

const WARNING_THRESHOLD_CHOICES = [0, 1, 2, 3, 5, 10].map((value) => ({ value, label: value }));

const getCoachModeChoices = () =>
  [
    { value: 'off', label: t({ message: 'Off', context: 'coach mode' }) },
    { value: 'request', label: t`On request` },
    { value: 'warn', label: t`Warns me` },
  ] as const;

const getBotSpeedChoices = () =>
  [
    { value: 'normal', label: t({ message: 'Normal', context: 'bot speed' }) },
    { value: 'fast', label: t({ message: 'Fast', context: 'bot speed' }) },
    { value: 'instant', label: t({ message: 'Instant', context: 'bot speed' }) },
  ] as const;

const getThemeChoices = () =>
  [
    { value: 'system', label: t({ message: 'System', context: 'theme' }) },
    { value: 'light', label: t({ message: 'Light', context: 'theme' }) },
    { value: 'dark', label: t({ message: 'Dark', context: 'theme' }) },
  ] as const;

export default function SettingsPage() {
  const settings = useSettings();
  // The name before this visit's edits, none of whose keystrokes is a name of its own.
  const [formerName] = useState(getOwnerName);
  return (
    <Page title={t`Settings`} isNarrow>
      <LinkCard href="#/rules" title={t`Rules`}>{t`How each game is played and scored`}</LinkCard>

      <Panel>
        <LanguageSelect />
        <label className="grid gap-1 font-semibold">
          <Trans>Your name</Trans>
          <input
            className="field font-normal"
            dir="auto"
            autoComplete="off"
            maxLength={MAX_NAME_LENGTH}
            placeholder={t({ message: 'You', context: 'default player name' })}
            value={settings.ownerName}
            onChange={({ target }) => renameOwner(target.value, formerName)}
          />
        </label>
        <p className="text-sm text-muted">
          <Trans>Your games, statistics and streak stay yours if you change it.</Trans>
        </p>
      </Panel>
      <BackupPanel />
      <Panel>
        <RadioGroup
          label={t`Theme`}
          choices={getThemeChoices()}
          value={settings.theme}
          onChange={(theme) => updateSettings({ theme })}
        />
        <div>
          <Checkbox
            label={<b>{t`Sort the dice, lowest first`}</b>}
            isOn={settings.sortDice}
            onChange={(sortDice) => updateSettings({ sortDice })}
          />
          <Checkbox
            label={<b>{t`Mute sound and vibration`}</b>}
            isOn={settings.muted}
            onChange={(muted) => updateSettings({ muted })}
          />
          {'vibrate' in navigator && !settings.muted && (
            <Checkbox
              label={<b>{t`Vibrate, if this device can`}</b>}
              isOn={settings.vibration}
              onChange={(vibration) => updateSettings({ vibration })}
            />
          )}
        </div>
      </Panel>
      <Panel>
        <RadioGroup
          label={t`Coach`}
          choices={getCoachModeChoices()}
          value={settings.coach}
          onChange={(coach) => updateSettings({ coach })}
        />
        {settings.coach === 'warn' && (
          <RadioGroup
            label={t`Warn when a move costs more points than`}
            choices={WARNING_THRESHOLD_CHOICES}
            value={settings.warnAbove}
            onChange={(warnAbove) => updateSettings({ warnAbove })}
          />
        )}
        {settings.coach === 'warn' && <p className="text-sm text-muted">{describeWinSeverity()}</p>}
        <p className="text-sm text-muted">
          <Trans>A game played with hints or warnings is marked as helped, and counted apart in your statistics.</Trans>
        </p>
      </Panel>
      <Panel title={t`Show the chance to win`}>
        <div>
          <Checkbox
            label={t`Against bots or a score to beat`}
            isOn={settings.winBar}
            onChange={(winBar) => updateSettings({ winBar })}
          />
          <Checkbox
            label={t`Among several people`}
            isOn={settings.groupWinBar}
            onChange={(groupWinBar) => updateSettings({ groupWinBar })}
          />
        </div>
        <p className="text-sm text-muted">
          <Trans>
            People are taken to play well, and bots at their level. The bar moves only between turns, so it does not
            count as help.
          </Trans>
        </p>
      </Panel>
      <Panel>
        <RadioGroup
          label={t`Bots’ speed`}
          choices={getBotSpeedChoices()}
          value={settings.botSpeed}
          onChange={(botSpeed) => updateSettings({ botSpeed })}
        />
      </Panel>
      <Panel>
        <Checkbox
          label={
            <b>
              <Trans>Single-key shortcuts</Trans>
            </b>
          }
          isOn={settings.shortcuts}
          onChange={(shortcuts) => updateSettings({ shortcuts })}
        />
        <p className="text-sm text-muted">
          <Trans>
            The keys S, H, E, U, ? and 1 to 6. Turn them off if they get in the way of a screen reader or of speech
            input. Enter always works.
          </Trans>
        </p>
      </Panel>
    </Page>
  );
}
