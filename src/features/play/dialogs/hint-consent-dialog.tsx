import { t } from '@lingui/core/macro';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { answerHintConsent } from '../../../stores/coach/advice.ts';
export const HintConsentDialog = () => (
  <Dialog title={t`Take a hint?`} onClose={() => answerHintConsent(false)}>
    <p>{t`A hint marks the game as helped, so it counts apart from your unaided games. You are asked only once.`}</p>
    <div className="mt-4 grid grid-cols-2 gap-2 narrow:grid-cols-1">
      <button data-once className="button" onClick={() => answerHintConsent(false)}>{t`Not now`}</button>
      <button
        data-once
        data-focus
        className="button primary px-1"
        onClick={() => answerHintConsent(true)}
      >{t`Show the hint`}</button>
    </div>
  </Dialog>
);
