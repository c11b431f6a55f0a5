import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { getFormatLocale } from '../../components/formatters.ts';
import { formatGameDate, getGameTags } from '../../components/game-tags.ts';
import { PlayerName } from '../../components/players.tsx';
import { getFullVariantTitle } from '../../components/rules/rule-names.ts';
import { Dialog } from '../../components/ui/dialog.tsx';
import { Icon } from '../../components/ui/icon.tsx';
import { Panel } from '../../components/ui/page.tsx';
import { listRacePlayers } from '../../engine/statistics/results.ts';
import type { GameSummary } from '../../engine/statistics/summary.ts';
import { createGameLink, createReviewLink } from '../../services/links/play-link.ts';

function GameRow({ game, onDelete }: { game: GameSummary; onDelete: () => void }) {
  const { key, round } = game;
  const players = listRacePlayers(game);
  const variantTitle = getFullVariantTitle(game.rules);
  const date = formatGameDate(game);
  return (
    <li className="flex items-center gap-1 py-2 narrow:flex-wrap">
      <a href={createGameLink(key)} className="min-w-0 grow rounded-lg text-sm hover:bg-raised narrow:w-full">
        <b className="block text-base">{variantTitle}</b>
        <span className="flex flex-wrap gap-x-3">
          {players.map(({ name, score, isWinner, hasLeft }, playerIndex) => (
            <span key={playerIndex} className={`whitespace-nowrap ${isWinner ? 'font-bold text-success' : ''}`}>
              {isWinner && <span aria-hidden>★ </span>}
              <PlayerName>{name}</PlayerName> <b>{score}</b>
              {isWinner && <span className="sr-only"> {t`(winner)`}</span>}
              {hasLeft && (
                <span className="text-muted">
                  {' '}
                  {t({ message: '(left)', comment: 'This player has left the game' })}
                </span>
              )}
            </span>
          ))}
        </span>
        <span className="text-muted">
          {[date, ...(round ? [t`round ${round}`] : []), ...getGameTags(game)].join(' · ')}
        </span>
      </a>
      <a
        href={round ? createGameLink(key) : createReviewLink(key)}
        aria-label={round ? t`Resume ${variantTitle} of ${date}` : t`Review ${variantTitle} of ${date}`}
        className={`button px-3 text-sm ${round ? 'primary' : ''}`}
      >
        {round ? t`Resume` : t({ message: 'Review', context: 'verb' })}
      </a>
      <button
        data-once
        aria-label={t`Delete ${variantTitle} of ${date}`}
        className="button bg-transparent px-2 text-muted"
        onClick={onDelete}
      >
        <Icon name="bin" />
      </button>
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

export function GameList({ games, isFinished, onDelete }: GameListProps) {
  const [rowCount, setRowCount] = useState(INITIAL_ROW_COUNT);
  const gameCount = games.length.toLocaleString(getFormatLocale());
  return (
    <Panel title={isFinished ? t`Finished (${gameCount})` : t`Unfinished (${gameCount})`}>
      <ul aria-label={isFinished ? t`Finished games` : t`Unfinished games`} className="-my-2 divide-y divide-line">
        {games.slice(0, rowCount).map((game) => (
          <GameRow key={game.key} game={game} onDelete={() => onDelete(game)} />
        ))}
      </ul>
      {games.length > rowCount && (
        <button className="button" onClick={() => setRowCount(rowCount + PAGE_SIZE)}>
          <Trans>Show more</Trans>
        </button>
      )}
    </Panel>
  );
}

interface DeleteGameDialogProps {
  game: GameSummary;
  onConfirm: () => void;
  onCancel: () => void;
}

export function DeleteGameDialog({ game, onConfirm, onCancel }: DeleteGameDialogProps) {
  const variantTitle = getFullVariantTitle(game.rules);
  const date = formatGameDate(game);
  return (
    <Dialog title={t`Delete this game?`} onClose={onCancel}>
      <p>
        <Trans>
          {variantTitle}, {date}. This cannot be undone.
        </Trans>
      </p>
      <div className="mt-4 grid grid-cols-2 gap-2">
        <button data-once data-focus className="button" onClick={onCancel}>
          <Trans>Keep it</Trans>
        </button>
        <button data-once className="button border-danger text-danger" onClick={onConfirm}>
          <Trans>Delete</Trans>
        </button>
      </div>
    </Dialog>
  );
}
