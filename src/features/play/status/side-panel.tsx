import { t } from '@lingui/core/macro';
import type { Game } from '../../../stores/game/game.ts';
import { listLatestScores } from './describe-events.ts';
import { LatestScores } from './latest-scores.tsx';

/** With more scores than this, they fill the panel without the instructions. */
const MAX_SCORES_WITH_INSTRUCTIONS = 2;

/** On a wide screen: the latest scores and how to play. */
export function SidePanel({ game }: { game: Game }) {
  const scores = listLatestScores(game);
  return (
    <section
      aria-label={t`Latest scores`}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
      tabIndex={0}
      className="min-h-28 grow basis-0 overflow-y-auto"
    >
      <div
        key={scores[0]?.actionIndex}
        className="grid gap-2 rounded-2xl border border-transparent bg-black/20 px-4 py-3 *:min-w-0"
      >
        {scores.length > 0 && <LatestScores game={game} scores={scores} />}
        {scores.length <= MAX_SCORES_WITH_INSTRUCTIONS && <Instructions isReal={game.record.dice === 'real'} />}
      </div>
    </section>
  );
}

function Instructions({ isReal }: { isReal: boolean }) {
  const steps = [
    ...(isReal
      ? [['1–6', t`Throw your dice, then enter their faces.`]]
      : [
          ['Enter', t`Throw up to three times a turn.`],
          ['1–6', t`Between throws, hold the dice you like.`],
        ]),
    ['E', t`Score in a category. Each is used once.`],
  ];
  return (
    <ol>
      {steps.map(([key, text], index) => (
        <li key={key} className="flex items-center gap-3 py-1.5">
          <b className="grid size-7 shrink-0 place-items-center rounded-lg bg-raised text-accent">{index + 1}</b>
          <span className="grow">{text}</span>
          <kbd className="text-muted pointer-coarse:hidden">{key}</kbd>
        </li>
      ))}
    </ol>
  );
}
