import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { Position } from '../../../engine/rules/position.ts';
import { dismissWarning, requestHint, type Warning } from '../../../stores/coach/advice.ts';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { formatCost, formatWinProbability } from '../../../components/formatters.ts';
import { MoveLabel } from '../../../components/describe-move.tsx';

const formatChance = (probability: number) => formatWinProbability(probability, { fractionDigits: 1 });

export const WarningDialog = ({ warning, position }: { warning: Warning; position: Position }) => (
  <Dialog title={t`There is a better move`} onClose={dismissWarning}>
    <p role="alert">
      {warning.winProbabilities ? (
        <Trans>
          <b>
            <MoveLabel move={warning.move} position={position} />
          </b>{' '}
          wins {ph({ chance: formatChance(warning.winProbabilities.played) })}, and the best move wins{' '}
          {ph({ bestChance: formatChance(warning.winProbabilities.best) })}.
        </Trans>
      ) : (
        <Trans>
          <b>
            <MoveLabel move={warning.move} position={position} />
          </b>{' '}
          costs {ph({ cost: formatCost(warning.cost) })} points on average.
        </Trans>
      )}
    </p>
    <div className="mt-4 grid grid-cols-2 gap-2">
      <button data-once data-focus className="button primary col-span-2" onClick={dismissWarning}>
        {t`Think again`}
      </button>
      <button data-once className="button" onClick={requestHint}>
        {t`Show the best`}
      </button>
      <button data-once className="button" onClick={warning.proceed}>
        {t`Play it anyway`}
      </button>
    </div>
  </Dialog>
);
