import { t } from '@lingui/core/macro';
import { memo, useCallback, useState } from 'react';
import { formatActionError } from '../../components/errors/format-action-error.ts';
import { showToast } from '../../components/ui/toast.tsx';
import { isGameOver } from '../../engine/game/game-state.ts';
import type { CategoryId } from '../../engine/rules/categories.ts';
import {
  findEntryIndex,
  getActiveGame,
  isLocalTurn,
  getActivePosition,
  canCorrectEntries,
  type Game,
} from '../../stores/game/game.ts';
import { getCardState } from './race/race-card.ts';
import type { ScoringOptions } from '../../components/scorecard/category-cell.tsx';
import { PlayerCard } from '../../components/scorecard/player-card.tsx';
import { ScoreTable } from '../../components/scorecard/score-table.tsx';
import { useIsTablet, useIsWide } from '../../components/ui/use-is-wide.ts';
import { CategoryExplanation } from './category-explanation.tsx';
import { openDialog, selectCardCategory } from './overlay-state.ts';
import { getSeatLabel, isSecondPerson } from '../../components/players.tsx';
import { useHintMove } from '../../stores/coach/advice.ts';

interface Props {
  game: Game;
  visiblePlayer: number;
  advised?: CategoryId;
}

function openCorrection(category: CategoryId, player: number) {
  const game = getActiveGame();
  if (canCorrectEntries(game, player))
    openDialog({ kind: 'entry', category, index: findEntryIndex(game, player, category) });
  else showToast(formatActionError({ code: 'ENTRY_NOT_OWN' }));
}

/** Whether every player has a column. A phone has room for that with real dice, and once the dice are put away. */
export function useHasScoreTable({ record, state }: Game) {
  const [isWide, isTablet] = [useIsWide(), useIsTablet()];
  return isWide || isTablet || state.seats.length > (record.dice === 'real' ? 1 : isGameOver(state) ? 2 : Infinity);
}

/** The full table, or the card of `visiblePlayer`, which two players share. */
function ScorecardsView({ game, visiblePlayer, advised }: Props) {
  const { record } = game;
  const state = getCardState(game);
  const isWide = useIsWide();
  const isTablet = useIsTablet();
  const hasTable = useHasScoreTable(game);
  const isReal = record.dice === 'real';

  // An explanation applies until the next action replaces `states`.
  const [explanation, setExplanation] = useState<{ categoryId: CategoryId } & Pick<Game, 'states'>>();
  const pickCategory = useCallback((categoryId: CategoryId) => {
    const activeGame = getActiveGame();
    if (activeGame.record.dice === 'virtual' && activeGame.state.dice.length === 0)
      setExplanation((previous) =>
        previous?.categoryId === categoryId && previous.states === activeGame.states
          ? undefined
          : { categoryId, states: activeGame.states },
      );
    selectCardCategory(categoryId);
  }, []);
  const explanationNote = explanation?.states === game.states && (
    <CategoryExplanation
      key={explanation.categoryId}
      rules={state.rules}
      categoryId={explanation.categoryId}
      onClose={() => setExplanation(undefined)}
    />
  );

  const scoringOptions: ScoringOptions | undefined = isGameOver(state)
    ? undefined
    : { position: getActivePosition(game), advised, onPick: isLocalTurn(game) ? pickCategory : undefined };

  if (hasTable) {
    return (
      <div className="scorecards relative grid max-h-220 grow-3">
        <section
          aria-label={t`Scorecard`}
          className="surface flex flex-col overflow-hidden narrow:overflow-x-auto narrow:*:min-w-86"
        >
          <ScoreTable
            isCompact={!isWide && !isTablet}
            state={state}
            scoringOptions={scoringOptions}
            onCorrect={isReal ? openCorrection : undefined}
          />
        </section>
        {explanationNote}
      </div>
    );
  }
  const seat = state.seats[visiblePlayer]!;
  const playerName = getSeatLabel(seat);
  return (
    <div className="scorecards relative grid max-h-160 grow tall:max-h-140 tall:grow-3">
      <PlayerCard
        label={isSecondPerson(seat) ? t`Your scorecard` : t`Scorecard of ${playerName}`}
        rules={state.rules}
        sheet={state.sheets[visiblePlayer]!}
        owner={state.seats.length > 1 ? seat : undefined}
        opponent={
          state.seats.length === 2
            ? { ...state.seats[1 - visiblePlayer]!, sheet: state.sheets[1 - visiblePlayer]! }
            : undefined
        }
        scoringOptions={visiblePlayer === state.player ? scoringOptions : undefined}
        isOver={isGameOver(state)}
        onCorrect={isReal ? (category) => openCorrection(category, visiblePlayer) : undefined}
      />
      {explanationNote}
    </div>
  );
}

/** A toggled hold changes the record but nothing on a card. */
const MemoizedScorecards = memo(
  ScorecardsView,
  (a, b) =>
    a.game.states === b.game.states &&
    a.game.draft === b.game.draft &&
    isLocalTurn(a.game) === isLocalTurn(b.game) &&
    a.visiblePlayer === b.visiblePlayer &&
    a.advised === b.advised,
);

export function Scorecards(props: Omit<Props, 'advised'>) {
  const hint = useHintMove();
  return <MemoizedScorecards {...props} advised={hint?.kind === 'score' ? hint.category : undefined} />;
}
