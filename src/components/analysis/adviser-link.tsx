import { t } from '@lingui/core/macro';
import type { Goal } from '../../engine/coach/goal.ts';
import type { Position } from '../../engine/rules/position.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { createPositionLink } from '../../services/links/advise-link.ts';

export const AdviserLink = ({ rules, position, goal }: { rules: Rules; position: Position; goal?: Goal }) => (
  <a
    href={createPositionLink(rules, position, goal)}
    className="link inline-flex min-h-11 items-center text-sm text-success"
  >
    {t`Open in Adviser`}
  </a>
);
