import { t } from '@lingui/core/macro';
import { useState, type SubmitEvent } from 'react';
import { CopyFallback } from '../../../components/ui/copy-button.tsx';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { MAX_NAME_LENGTH, type GameRecord } from '../../../engine/game/record.ts';
import { shareText, type ShareOutcome } from '../../../services/share.ts';
import { getSenderName } from '../../../stores/game/race.ts';
import { updateSettings } from '../../../stores/settings.ts';

interface Props {
  label: string;
  record: GameRecord;
  createText: (name: string) => string;
  isPrimary?: boolean;
}

/** Shares or copies a text under the sender's name, and first asks for that name if there is none. */
export function SendButton({ label, record, createText, isPrimary }: Props) {
  const [nameInput, setNameInput] = useState<string>();
  const [result, setResult] = useState<{ text: string; outcome: ShareOutcome }>();

  const sendText = async () => {
    const name = getSenderName(record);
    if (!name) return setNameInput('');
    const text = createText(name);
    setResult({ text, outcome: await shareText(text) });
  };
  const submitName = (event: SubmitEvent) => {
    event.preventDefault();
    updateSettings({ ownerName: nameInput!.trim() });
    setNameInput(undefined);
    void sendText();
  };

  return (
    <>
      <button className={`button ${isPrimary ? 'primary' : ''}`} onClick={() => void sendText()}>
        <span aria-live="polite">
          {result?.outcome === 'copied' ? t`Copied` : result?.outcome === 'shared' ? t`Shared` : label}
        </span>
      </button>
      {result?.outcome === 'failed' && <CopyFallback text={result.text} />}
      {nameInput !== undefined && (
        <Dialog isOnTop title={t`Who is it from?`} onClose={() => setNameInput(undefined)}>
          <form className="grid gap-3" onSubmit={submitName}>
            <label className="grid gap-1">
              {t`Your name`}
              <input
                data-focus
                className="field"
                autoComplete="name"
                maxLength={MAX_NAME_LENGTH}
                value={nameInput}
                onChange={({ target }) => setNameInput(target.value)}
              />
            </label>
            <button className="button primary" disabled={!nameInput.trim()}>{t`Continue`}</button>
          </form>
        </Dialog>
      )}
    </>
  );
}
