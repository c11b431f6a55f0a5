import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { UseQueryResult } from '@tanstack/react-query';
import type { PlayerReview } from '../../../engine/review/review.ts';
import type { GameRecord } from '../../../engine/game/record.ts';
import { createChallengeLink } from '../../../services/links/play-link.ts';
import { CoachStatus } from '../../../components/ui/coach-status.tsx';
import { toAbsoluteUrl } from '../../../components/ui/route.ts';
import { createInvitationLink } from '../../../stores/game/race.ts';
import { SendButton } from '../race/send-button.tsx';
import { createShareText, formatRoundSquares } from './share-text.ts';

function describeTargetResult(score: number, target: number) {
  if (score === target) return t`You matched the ${target} to beat.`;
  const margin = Math.abs(score - target);
  return score > target ? t`You beat ${target} by ${margin}.` : t`You fell ${margin} short of ${target}.`;
}

interface Props {
  record: GameRecord;
  review?: PlayerReview;
  score: number;
  /** The parent reports its error. */
  perfectScore: UseQueryResult<number>;
}

/** Compares `score` with the target and the perfect bot's, and offers a challenge link. */
export function ChallengePanel({ record, review, score, perfectScore }: Props) {
  const { rules, seed, daily, target } = record;

  const link = toAbsoluteUrl(createChallengeLink({ rules, seed, daily, target: score }));
  const botScore = perfectScore.data;
  const createText = (name: string) =>
    createShareText(record, { score, link: toAbsoluteUrl(createInvitationLink(record, name)), botScore, review });

  return (
    <div className="flex flex-col gap-2 border-t border-line pt-3 text-center">
      {target !== undefined && !record.challenger && <p className="font-bold">{describeTargetResult(score, target)}</p>}
      <p>
        {botScore === undefined ? (
          !perfectScore.error && <CoachStatus query={perfectScore} />
        ) : (
          <Trans>
            Perfect bot on the same dice: <b>{botScore}</b>
          </Trans>
        )}
      </p>
      {daily && (
        <p aria-hidden className="h-6 text-[min(1rem,2.9vw)]/6 whitespace-nowrap">
          {review && <span>{formatRoundSquares(review)}</span>}
        </p>
      )}
      <SendButton label={t`Challenge a friend`} record={record} createText={createText} />
      <a href={link} className="link py-1 text-sm">{t`Beat my score on these dice`}</a>
    </div>
  );
}
