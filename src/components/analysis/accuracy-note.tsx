import { t } from '@lingui/core/macro';
import type { Rules } from '../../engine/rules/rules.ts';

/** Renders nothing if the coach is exact under `rules`. */
export const AccuracyNote = ({ rules }: { rules: Rules }) =>
  (rules.isApproximate || rules.presolved) && (
    <p className="text-sm text-muted">
      {rules.isApproximate
        ? t`The coach is approximate under these house rules: it plans with the usual Maxi points, so it faults no move.`
        : t`The Maxi coach is near-perfect: it loses about 0.02 points a game to exact play, and counts moves within 0.6 of its best as equally good.`}
    </p>
  );
