import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import type { GameSummary } from '../../services/storage/summary.ts';
import { getFormatLocale } from '../../components/formatters.ts';
import { Panel } from '../../components/ui/panel.tsx';
import { GameRow } from './game-row.tsx';

const INITIAL_ROW_COUNT = 6;
const PAGE_SIZE = 20;

interface Props {
  games: GameSummary[];
  isFinished?: boolean;
  onDelete: (game: GameSummary) => void;
}

export function GameList({ games, isFinished, onDelete }: Props) {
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
