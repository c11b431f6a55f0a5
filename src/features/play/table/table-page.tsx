import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { formatLinkFailure, formatError } from '../../../components/errors/format-error.ts';
import { ErrorPage, Page, Panel } from '../../../components/ui/page.tsx';
import { redirectTo, type PageProps } from '../../../components/ui/route.ts';
import { isGameOver } from '../../../engine/game/game-state.ts';
import { createRematch } from '../../../engine/table/table-edits.ts';
import { getTableRecord } from '../../../engine/table/table-record.ts';
import { captureResult } from '../../../services/errors.ts';
import { createTableLink, parseTableLink } from '../../../services/links/table-link.ts';
import { useGame } from '../../../stores/game/game.ts';
import { startOwnerGame } from '../../../stores/game/quick-start.ts';
import { showTableGame } from '../../../stores/table/active-table.ts';
import type { TableSession } from '../../../stores/table/table-session.ts';
import { createTable, removeTable, openTableSession, useTableSessions } from '../../../stores/table/table-sessions.ts';
import { GameScreen } from '../game-screen.tsx';
import { openDialog, useOverlays } from '../overlay-state.ts';
import { relayInfoQuery } from './invitation.tsx';
import { Lobby } from './lobby.tsx';
import { SeatsDialog } from './seats-dialog.tsx';
import type { TableProps } from './table-seats.tsx';
import { TableNotices, TableStatus, describeNotice } from './table-status.tsx';
import { useDelayedFlag } from './use-delayed-flag.ts';
export default function TablePage({ query }: PageProps) {
  const { value: secret, error } = captureResult(() => parseTableLink(query));
  if (error) return <ErrorPage title={t`With a friend`}>{formatLinkFailure(formatError(error))}</ErrorPage>;
  return secret ? <TableLoader secret={secret} /> : <NewTable />;
}

/** Opens a lobby if this site has a relay, and otherwise offers the race by link. */
function NewTable() {
  const { data, error, refetch } = useQuery(relayInfoQuery);
  useEffect(() => {
    if (data?.hasRelay) redirectTo(createTableLink(createTable()));
  }, [data?.hasRelay]);
  return (
    <Page title={t`With a friend`} isNarrow>
      {(error || data?.hasRelay === false) && (
        <Panel title={t`Race by link`}>
          <p>{t`Play first, then send your game from Share. Your friend gets the same dice, and races your card.`}</p>
          <button
            data-once
            className="button primary min-h-12"
            onClick={() => redirectTo(startOwnerGame())}
          >{t`Play first`}</button>
          <p className="text-sm text-muted">
            {error
              ? t`Playing at the same time needs this site’s relay, which cannot be reached.`
              : t`Playing at the same time needs a relay to pass the moves on, and this site has none.`}{' '}
            {error && <button className="link" onClick={() => void refetch()}>{t`Retry`}</button>}
          </p>
        </Panel>
      )}
    </Page>
  );
}

function TableLoader({ secret }: { secret: string }) {
  const [error, setError] = useState<Error>();
  const [restoreTable, setRestoreTable] = useState<() => void>();
  const session = useTableSessions(({ sessions }) => sessions.get(secret));
  // oxlint-disable-next-line react/set-state-in-effect -- Opening the connection is the effect.
  useLayoutEffect(() => setError(captureResult(() => openTableSession(secret)).error), [secret]);
  if (error) return <ErrorPage title={t`With a friend`}>{describeNotice('SHARED_TABLE_NEWER')}</ErrorPage>;
  if (session)
    return (
      <TableContent
        secret={secret}
        session={session}
        onRemove={() => {
          const restore = removeTable(secret);
          setRestoreTable(() => restore);
        }}
      />
    );
  return (
    restoreTable && (
      <Page title={t`With a friend`} isNarrow>
        <Panel>
          <p>{t`The table has been removed from this device. Its link still opens it.`}</p>
          <button className="button" onClick={restoreTable}>{t`Undo`}</button>
        </Panel>
      </Page>
    )
  );
}

/** The relay sends what it has before this, so a table that is still missing is not there. */
const TABLE_TIMEOUT_MS = 3000;

function MissingTable({ session }: { session: TableSession }) {
  const isConnected = useStore(session.store, ({ presentDeviceIds }) => !!presentDeviceIds);
  const isLate = useDelayedFlag(true, TABLE_TIMEOUT_MS);
  return (
    <Page title={t`With a friend`} isNarrow>
      <Panel>
        <output>
          {!isLate
            ? t`Opening the table…`
            : isConnected
              ? t`The relay does not have this table. It appears here as soon as one of its players opens it.`
              : t`The relay cannot be reached. Check the connection; this page keeps trying.`}
        </output>
      </Panel>
    </Page>
  );
}

function TableContent({ secret, session, onRemove }: { secret: string; session: TableSession; onRemove: () => void }) {
  const games = useStore(session.store, ({ table }) => table.games);
  // A rematch that another device starts leaves this one on the result until its player is ready.
  const [shownIndex, setShownIndex] = useState<number>();
  const tableGame = games.find(({ index }) => index === shownIndex) ?? games.at(-1);
  if (tableGame && tableGame.index !== shownIndex && session.isSeated(tableGame)) setShownIndex(tableGame.index);
  const startRematch = () => {
    session.editGame((latest) =>
      latest.index > tableGame!.index ? latest : createRematch(latest, getTableRecord(latest).state, Date.now()),
    );
    setShownIndex(undefined);
  };
  const props = tableGame && { secret, session, tableGame };
  return (
    <>
      {!props ? (
        <MissingTable session={session} />
      ) : tableGame.setup.seatIndices ? (
        <TableGameScreen
          key={tableGame.index}
          {...props}
          hasRematch={tableGame !== games.at(-1)}
          onRematch={startRematch}
          onRemove={onRemove}
        />
      ) : (
        <Lobby {...props} />
      )}
      <TableNotices session={session} />
    </>
  );
}

function TableGameScreen({
  hasRematch,
  onRematch,
  onRemove,
  ...props
}: TableProps & { hasRematch: boolean; onRematch: () => void; onRemove: () => void }) {
  const { session, tableGame } = props;
  useLayoutEffect(() => showTableGame(session, tableGame.index), [session, tableGame.index]);
  const game = useGame((store) =>
    store.game?.table && store.game.key === tableGame.setup.id ? store.game : undefined,
  );
  const isSpectator = game?.table!.ownPlayers.length === 0 && !isGameOver(game.state);
  useEffect(() => {
    if (isSpectator) openDialog({ kind: 'players' });
  }, [isSpectator]);
  const isDialogOpen = useOverlays(({ dialog }) => dialog?.kind === 'players');
  return (
    game && (
      <>
        <GameScreen
          game={game}
          caption={<TableStatus {...props} game={game} hasRematch={hasRematch} />}
          onRematch={onRematch}
        />
        {isDialogOpen && <SeatsDialog {...props} game={game} onRemove={onRemove} />}
      </>
    )
  );
}
