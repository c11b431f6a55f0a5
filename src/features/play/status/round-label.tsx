import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { formatTags } from '../../../components/game-tags.ts';
import { isGameOver } from '../../../engine/game/game-state.ts';
import type { Game } from '../../../stores/game/game.ts';
import { useIsWide } from '../../../components/ui/use-is-wide.ts';
import { getVariantTitle } from '../../../components/rules/rule-names.ts';

/** The round number, below a caption that shortens as the number of player chips grows. */
export function RoundLabel({ game: { record, state } }: { game: Game }) {
  const { rules, round } = state;
  const { target, daily, start, replayed, helped } = record;
  const roundCount = rules.categories.length;
  const chipCount = useIsWide() ? 0 : state.seats.length;
  const captionParts = [
    getVariantTitle(rules),
    ...formatTags({ daily }),
    target !== undefined && t`beat ${target}`,
    ...formatTags({ unranked: start, replayed, helped }),
  ].filter(Boolean);
  const [title, ...tags] = chipCount < 2 ? captionParts : captionParts.slice(-1);
  const tagText = tags.map((tag) => ` · ${tag}`).join('');
  const widthClass = chipCount < 2 ? 'max-w-44' : chipCount === 2 ? 'w-26' : 'w-14';
  return (
    <p
      key={`${title}${tagText} ${round}`}
      className={`ml-auto min-w-0 shrink-0 text-right text-xs leading-4 narrow:w-0 narrow:grow wide:max-w-none wide:shrink wide:text-sm wide:leading-5 ${widthClass}`}
    >
      {chipCount <= 2 && (
        <span className="flex justify-end text-muted">
          <span className="truncate">{title}</span>
          <span className="max-w-full shrink-0 overflow-hidden text-ellipsis whitespace-pre">{tagText}</span>
        </span>
      )}
      <span className="font-semibold">
        {isGameOver(state) ? (
          t`Finished`
        ) : (
          <Trans>
            Round{' '}
            <span className="whitespace-nowrap">
              {round} of {roundCount}
            </span>
          </Trans>
        )}
      </span>
    </p>
  );
}
