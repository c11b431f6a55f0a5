import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMemo } from 'react';
import { getFormatLocale } from '../../components/formatters.ts';
import { formatGameDate, getGameTags } from '../../components/game-tags.ts';
import { getSeatName } from '../../components/players.tsx';
import { getFullVariantTitle } from '../../components/rules/rule-names.ts';
import { useEntryState } from '../../components/ui/history-entry.ts';
import { Icon } from '../../components/ui/icon.tsx';
import { Panel } from '../../components/ui/page.tsx';
import { listRacePlayers } from '../../engine/statistics/results.ts';
import { isFinished, type GameSummary } from '../../engine/statistics/summary.ts';
import { createGameLink, createReviewLink } from '../../services/links/play-link.ts';
import { useGameDeletion } from './game-deletion.tsx';
import { EMPTY_FILTER, GameFilterFields, filterGames } from './game-filter.tsx';
import { groupCopies } from './group-copies.ts';

/** Why `game`, or the race in it, does not count. */
function describeExclusion({ exclusion, challenger }: GameSummary) {
  if (exclusion === 'fork') return t`Does not count: another ending of this game came first.`;
  if (exclusion === 'replay') return t`Does not count: these dice had been played before.`;
  if (exclusion === 'unranked') return t`Does not count: it began from a position.`;
  return challenger?.replayed ? t`The race does not count: your friend knew the dice.` : undefined;
}

function ScoreLine({ game }: { game: GameSummary }) {
  return (
    <span className="flex flex-wrap gap-x-3">
      {listRacePlayers(game).map((player) => (
        <span
          key={player.number}
          className={`min-w-0 wrap-anywhere ${player.isWinner ? 'font-bold text-success' : ''}`}
        >
          {player.isWinner && <span aria-hidden>★ </span>}
          <bdi translate="no">{getSeatName(player)}</bdi> <b>{player.score}</b>
          {player.isWinner && <span className="sr-only"> {t`(winner)`}</span>}
          {player.hasLeft && (
            <span className="text-muted"> {t({ message: '(left)', comment: 'This player has left the game' })}</span>
          )}
        </span>
      ))}
    </span>
  );
}

const DeleteButton = ({ label, onClick }: { label: string; onClick: () => void }) => (
  <button data-once aria-label={label} className="button bg-transparent px-2 text-muted" onClick={onClick}>
    <Icon name="bin" />
  </button>
);

interface RowProps {
  game: GameSummary;
  onDelete: (game: GameSummary) => void;
}

function CopyRow({ game, onDelete }: RowProps) {
  const playerName = getSeatName(game.challenger!);
  return (
    <li className="flex items-center gap-1">
      <a href={createGameLink(game.key)} className="min-w-0 grow rounded-lg py-3 text-sm hover:bg-raised">
        <ScoreLine game={game} />
        <span className="block text-muted">{game.challenger!.replayed && describeExclusion(game)}</span>
      </a>
      <DeleteButton label={t`Delete the race with ${playerName}`} onClick={() => onDelete(game)} />
    </li>
  );
}

function GameRow({ game, copies, onDelete }: RowProps & { copies: GameSummary[] }) {
  const { key, round } = game;
  const variantTitle = getFullVariantTitle(game.rules);
  const date = formatGameDate(game);
  return (
    <li data-game-row className="py-2">
      <div className="flex items-center gap-1 narrow:flex-wrap">
        <a href={createGameLink(key)} className="min-w-0 grow rounded-lg text-sm hover:bg-raised narrow:w-full">
          <b className="block text-base">{variantTitle}</b>
          <ScoreLine game={game} />
          <span className="text-muted">
            {[date, ...(round ? [t`round ${round}`] : []), ...getGameTags(game)].join(' · ')}
          </span>
          <span className="block text-muted">{describeExclusion(game)}</span>
        </a>
        <a
          href={round ? createGameLink(key) : createReviewLink(key)}
          aria-label={round ? t`Resume ${variantTitle} of ${date}` : t`Review ${variantTitle} of ${date}`}
          className={`button px-3 text-sm ${round ? 'primary' : ''}`}
        >
          {round ? t`Resume` : t({ message: 'Review', context: 'verb' })}
        </a>
        <DeleteButton label={t`Delete ${variantTitle} of ${date}`} onClick={() => onDelete(game)} />
      </div>
      {copies.length > 0 && (
        <ul aria-label={t`Races on these dice`} className="mt-1 border-l-2 border-line pl-3">
          {copies.map((copy) => (
            <CopyRow key={copy.key} game={copy} onDelete={onDelete} />
          ))}
        </ul>
      )}
    </li>
  );
}

const INITIAL_ROW_COUNT = 6;
const PAGE_SIZE = 20;

interface GameListProps {
  games: GameSummary[];
  isFinished?: boolean;
  onDelete: (game: GameSummary) => void;
}

function GameList({ games, isFinished, onDelete }: GameListProps) {
  const [rowCount, setRowCount] = useEntryState(
    isFinished ? 'finished-rows' : 'unfinished-rows',
    () => INITIAL_ROW_COUNT,
  );
  const rows = groupCopies(games);
  const gameCount = rows.length.toLocaleString(getFormatLocale());
  return (
    <Panel title={isFinished ? t`Finished (${gameCount})` : t`Unfinished (${gameCount})`}>
      <ul aria-label={isFinished ? t`Finished games` : t`Unfinished games`} className="-my-2 divide-y divide-line">
        {rows.slice(0, rowCount).map(({ game, copies }) => (
          <GameRow key={game.key} game={game} copies={copies} onDelete={onDelete} />
        ))}
      </ul>
      {rows.length > rowCount && (
        <button className="button" onClick={() => setRowCount(rowCount + PAGE_SIZE)}>
          <Trans>Show more</Trans>
        </button>
      )}
    </Panel>
  );
}

/** Every game that matches the filter, unfinished ones first. */
export function GameLists({ games }: { games: GameSummary[] }) {
  const [filter, setFilter] = useEntryState('filter', () => EMPTY_FILTER);
  const matchingGames = useMemo(() => filterGames(games, filter), [games, filter]);
  const finishedGames = matchingGames.filter(isFinished);
  const unfinishedGames = matchingGames.filter((game) => !isFinished(game));
  const isFiltered = matchingGames.length < games.length;
  const { deleteListedGame, notice } = useGameDeletion();
  return (
    <>
      {(games.length > 1 || isFiltered) && <GameFilterFields games={games} filter={filter} onChange={setFilter} />}
      {unfinishedGames.length > 0 && <GameList games={unfinishedGames} onDelete={deleteListedGame} />}
      {finishedGames.length > 0 && <GameList isFinished games={finishedGames} onDelete={deleteListedGame} />}
      {isFiltered && matchingGames.length === 0 && (
        <Panel title={t`No game matches`}>
          <button className="button" onClick={() => setFilter(EMPTY_FILTER)}>{t`Show all games`}</button>
        </Panel>
      )}
      {notice}
    </>
  );
}
