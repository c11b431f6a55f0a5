import { t } from '@lingui/core/macro';
import { formatList, formatPoints, formatDate } from '../../../components/formatters.ts';
import { formatTags } from '../../../components/game-tags.ts';
import { getVariantTitle } from '../../../components/rules/rule-names.ts';
import type { GameRecord } from '../../../engine/game/record.ts';
/** The rules, and the date of a daily game. */
export function describeGame({ rules, daily }: GameRecord) {
  const date = daily && formatDate(daily, { dateStyle: 'medium' });
  return [getVariantTitle(rules), date && t`daily ${date}`].filter(Boolean).join(' · ');
}

/** Names no die and no category, and says nothing of how well the game was played. */
export function createChallengeText(record: GameRecord, score: number, link: string) {
  const tagList = formatList(formatTags({ helped: record.helped, replayed: record.replayed }));
  const points = formatPoints(score);
  return [
    `Keepers · ${describeGame(record)}`,
    tagList ? t`${points} (${tagList})` : points,
    t`Beat my score on these dice: ${link}`,
  ].join('\n');
}
