import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { InlineDice } from '../../../components/dice/dice-drawing.tsx';
import { getCategoryLabel } from '../../../components/rules/rule-names.ts';
import { ScoreTable } from '../../../components/scorecard/score-table.tsx';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { isGameOver } from '../../../engine/game/game-state.ts';
import type { Rules } from '../../../engine/rules/rules.ts';
import type { Game } from '../../../stores/game/game.ts';
import { closeDialog } from '../overlay-state.ts';
import { getCardState } from '../race/race-card.ts';

export function ScoreboardDialog({ game }: { game: Game }) {
  const { record } = game;
  const state = getCardState(game);
  return (
    <Dialog title={t`Scoreboard`} onClose={closeDialog}>
      {/* The table's rows shrink to 1rem, which keeps the throw log in the viewport. */}
      <div className="flex max-h-[calc(100dvh-6rem)] flex-col">
        <div
          className={`-mx-3 flex flex-col ${state.seats.length > 1 ? 'min-w-72' : ''}`}
          style={{ minHeight: `${state.rules.categories.length + 6}rem` }}
        >
          <ScoreTable state={state} isCompact />
        </div>
        {record.dice === 'virtual' && !isGameOver(state) && (
          <>
            <h3 className="mt-2 text-sm font-bold">{t`This turn’s throws`}</h3>
            {state.throws.length === 0 && (
              <p className="text-muted">{t({ message: 'None yet.', comment: 'No throws in this turn' })}</p>
            )}
            <ol className="flex flex-wrap gap-x-6 gap-y-1 pt-1 text-sm">
              {state.throws.map(({ dice, held }, index) => (
                <li key={index}>
                  <Trans>
                    Throw {ph({ throwNumber: index + 1 })}: <InlineDice dice={dice} held={held} />
                  </Trans>
                </li>
              ))}
            </ol>
          </>
        )}
      </div>
    </Dialog>
  );
}

const getKeyBindings = () => [
  ['Enter', t`Throw or keep`],
  ['1–6', t`Keep that face`],
  ['E', t`End the turn`],
  ['S', t`Scoreboard`],
  ['H', t`Shorthands`],
  ['?', t`Hint`],
  ['U', t`Undo`],
  ['Esc', t`Close`],
];

const KeyList = ({ keys }: { keys: string[][] }) => (
  <dl className="grid grid-cols-2 gap-x-2 gap-y-1.5 text-sm">
    {keys.map(([key, description]) => (
      <div key={description} className="flex gap-1">
        <dt className="w-12 shrink-0">
          <kbd>{key}</kbd>
        </dt>
        <dd>{description}</dd>
      </div>
    ))}
  </dl>
);

export const ShorthandsDialog = ({ rules }: { rules: Rules }) => (
  <Dialog title={t`Shorthands`} onClose={closeDialog}>
    <p className="mb-2 text-sm text-muted">{t`At End turn, type one of these or the name.`}</p>
    <KeyList
      keys={rules.categories
        .filter(({ repeats }) => !repeats)
        .map(({ id, shorthand }) => [shorthand, getCategoryLabel(id)])}
    />
    <h3 className="mt-4 mb-2 font-bold">{t({ message: 'Keys', context: 'keyboard' })}</h3>
    <KeyList keys={getKeyBindings()} />
  </Dialog>
);
