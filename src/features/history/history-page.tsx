import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useMemo, useRef, useState } from 'react';
import { formatErrorDetail } from '../../components/errors/format-error.ts';
import { Page, Panel } from '../../components/ui/page.tsx';
import { isFinished, type GameSummary } from '../../engine/statistics/summary.ts';
import { saveFile } from '../../services/save-file.ts';
import { deleteGame } from '../../services/storage/archive.ts';
import type { Listing } from '../../services/storage/listing.ts';
import type { UnreadableRecord } from '../../services/storage/read-record.ts';
import { listingQuery } from '../../stores/query-client.ts';
import { BackupPanel } from './backup-panel.tsx';
import { EMPTY_FILTER, filterGames, GameFilterFields } from './game-filter.tsx';
import { DeleteGameDialog, GameList } from './game-list.tsx';

export default function HistoryPage() {
  const { data: listing, refetch } = useQuery(listingQuery);
  return (
    <Page pageId="history" title={t`History`}>
      {listing && <HistoryContent listing={listing} onRefresh={() => void refetch()} />}
    </Page>
  );
}

function HistoryContent({
  listing: { games, unreadableRecords, isPartial },
  onRefresh,
}: {
  listing: Listing;
  onRefresh: () => void;
}) {
  const [gameToDelete, setGameToDelete] = useState<GameSummary>();
  const deletion = useMutation({ mutationFn: deleteGame, onSettled: onRefresh });
  const [filter, setFilter] = useState(EMPTY_FILTER);
  const matchingGames = useMemo(() => filterGames(games, filter), [games, filter]);
  const finishedGames = matchingGames.filter(isFinished);
  const unfinishedGames = matchingGames.filter((game) => !isFinished(game));
  const isFiltered = matchingGames.length < games.length;

  const contentRef = useRef<HTMLDivElement>(null);
  const confirmDeletion = async (key: string) => {
    setGameToDelete(undefined);
    await Promise.allSettled([deletion.mutateAsync(key)]);
    // The ref is null if the player has left the page during the deletion.
    contentRef.current?.closest('main')!.focus({ preventScroll: true });
  };

  return (
    <>
      {isPartial && (
        <p role="alert">
          <Trans>The browser’s storage is full or blocked, so games may be missing here.</Trans>
        </p>
      )}
      {deletion.isError && (
        <p role="alert">
          <Trans>The game could not be deleted: the browser’s storage is blocked.</Trans>
        </p>
      )}
      <div
        ref={contentRef}
        className="grid items-start gap-3 *:grid *:min-w-0 *:gap-3 wide:grid-cols-[3fr_2fr] wide:gap-4 wide:*:gap-4"
      >
        <div>
          {(games.length > 1 || isFiltered) && <GameFilterFields games={games} filter={filter} onChange={setFilter} />}
          {unfinishedGames.length > 0 && <GameList games={unfinishedGames} onDelete={setGameToDelete} />}
          {finishedGames.length > 0 && <GameList isFinished games={finishedGames} onDelete={setGameToDelete} />}
          {isFiltered && matchingGames.length === 0 && (
            <Panel title={t`No game matches`}>
              <button className="button" onClick={() => setFilter(EMPTY_FILTER)}>
                <Trans>Show all games</Trans>
              </button>
            </Panel>
          )}
          {!isFiltered && !isPartial && finishedGames.length === 0 && (
            <Panel title={t`No finished games yet`}>
              <p>
                <Trans>Finish a game, and it will be listed here with its review.</Trans>
              </p>
              <a href="#/play" className="button primary">
                <Trans>Play</Trans>
              </a>
            </Panel>
          )}
        </div>
        <div>
          {unreadableRecords.length > 0 && <UnreadableRecordsPanel records={unreadableRecords} />}
          <BackupPanel hasGames={games.length > 0} onImported={onRefresh} />
        </div>
      </div>
      {gameToDelete && (
        <DeleteGameDialog
          game={gameToDelete}
          onConfirm={() => void confirmDeletion(gameToDelete.key)}
          onCancel={() => setGameToDelete(undefined)}
        />
      )}
    </>
  );
}

function UnreadableRecordsPanel({ records }: { records: UnreadableRecord[] }) {
  const recordCount = records.length;
  return (
    <Panel title={t`Set aside (${recordCount})`}>
      <p className="text-sm text-muted">
        <Trans>These records cannot be opened. They are kept exactly as they are.</Trans>
      </p>
      <ul className="flex flex-col gap-2 text-sm">
        {records.map(({ key, error, text }, index) => (
          <li key={index} className="flex items-center justify-between gap-2">
            <span className="line-clamp-3 wrap-anywhere">{formatErrorDetail(error)}</span>
            <button className="button shrink-0" onClick={() => saveFile(`keepers-${key}.json`, text)}>
              <Trans>Download</Trans>
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
