import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { describeBestMoves } from '../../../components/analysis/grade-summary.tsx';
import { formatDate, formatList, formatPoints } from '../../../components/formatters.ts';
import { formatTags } from '../../../components/game-tags.ts';
import { getVariantTitle } from '../../../components/rules/rule-names.ts';
import type { PlayerReview } from '../../../engine/review/review.ts';
import { gradeReview, gradeRounds } from '../../../engine/training/grade.ts';
import type { GameRecord } from '../../../engine/game/record.ts';

const SQUARES = { best: '🟩', slip: '🟨', mistake: '🟧', blunder: '🟥' };

export const formatRoundSquares = ({ steps }: PlayerReview) =>
  gradeRounds(steps)
    .map((quality) => SQUARES[quality])
    .join('');

function listQualityLines(record: GameRecord, review: PlayerReview) {
  const grade = gradeReview(record, review);
  if (!grade?.letter) return [];
  const { letter } = grade;
  return [formatRoundSquares(review), [t`Grade ${letter}`, describeBestMoves(grade)].join(' · ')];
}

interface SharedResult {
  score: number;
  link: string;
  /** `botScore` and `review` are undefined until the coach has answered. */
  botScore?: number;
  review?: PlayerReview;
}

/** Names no die, category or round score. A daily game adds one square for the decisions of each round. */
export function createShareText(record: GameRecord, { score, link, botScore, review }: SharedResult) {
  // English keeps YYYY-MM-DD, since its readers disagree on the order of day and month.
  const date =
    record.daily && (i18n.locale === 'en' ? record.daily : formatDate(record.daily, { dateStyle: 'medium' }));
  const tagList = formatList(formatTags({ helped: record.helped, replayed: record.replayed }));
  const points = formatPoints(score);
  const result = tagList ? t`${points} (${tagList})` : points;
  return [
    ['Keepers', getVariantTitle(record.rules), date && t`daily ${date}`].filter(Boolean).join(' · '),
    botScore === undefined ? t`${result}.` : t`${result}. Perfect bot: ${botScore}.`,
    ...(date && review ? listQualityLines(record, review) : []),
    t`Beat my score on these dice: ${link}`,
  ].join('\n');
}
