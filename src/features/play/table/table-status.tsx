import { ph, t } from '@lingui/core/macro';
import { useStore } from 'zustand';
import { formatList } from '../../../components/formatters.ts';
import { getSeatName } from '../../../components/players.tsx';
import { CloseButton } from '../../../components/ui/dialog.tsx';
import { listSeatIndices } from '../../../engine/table/table.ts';
import type { Game } from '../../../stores/game/game.ts';
import type { TableNotice, TableSession } from '../../../stores/table/table-session.ts';
import { openDialog } from '../overlay-state.ts';
import { isPresent, type TableProps } from './table-seats.tsx';
import { useDelayedFlag } from './use-delayed-flag.ts';
/** A shorter outage or delivery is not reported. */
const REPORT_DELAY_MS = 1500;

export function describeNotice(notice: TableNotice) {
  switch (notice) {
    case 'SHARED_TABLE_DAMAGED':
      return t`A damaged copy of this table was ignored. The game is unchanged.`;
    case 'SHARED_TABLE_OVERSIZED':
      return t`A message was too large, and was ignored. The game is unchanged.`;
    case 'SHARED_TABLE_ILLEGAL':
      return t`A move against the rules was ignored. The game is unchanged.`;
    case 'SHARED_TABLE_NEWER':
      return t`This table is used with a newer version of Keepers. Close all its tabs and open it again to update.`;
    case 'TURNS_OVERRIDDEN':
      return t`A seat was taken over, and some turns no longer count. The game with those turns is kept in My games.`;
    case 'SEAT_LOST':
      return t`This device no longer has your seat. Players shows who has it.`;
    case 'ARCHIVE_FAILED':
      return t`The game could not be added to My games: the browser’s storage is full or blocked.`;
  }
}

export function TableNotices({ session: { store, dismissNotice } }: { session: TableSession }) {
  const { notice, isUnsaved } = useStore(store);
  const text = notice ? describeNotice(notice) : isUnsaved && t`Not being saved safely: storage is full or blocked.`;
  return (
    text && (
      <aside className="surface fixed inset-x-2 top-12 z-20 mx-auto flex max-w-md items-center border-danger py-1 pl-3 text-sm font-semibold shadow-lg">
        <p role="alert" className="grow py-1">
          {text}
        </p>
        <CloseButton onClick={dismissNotice} />
      </aside>
    )
  );
}

/** Returns what is wrong with the connection, if anything. */
export function useConnectionProblem({ store }: TableSession) {
  const { presentDeviceIds, isUndelivered } = useStore(store);
  const isOffline = useDelayedFlag(!presentDeviceIds, REPORT_DELAY_MS);
  const isDelayed = useDelayedFlag(isUndelivered, REPORT_DELAY_MS);
  return isDelayed ? t`Not delivered yet` : isOffline ? t`No connection` : undefined;
}

/** One line on who is connected. It opens the list of seats. */
export function TableStatus({
  session,
  tableGame,
  game,
  hasRematch,
}: TableProps & { game: Game; hasRematch: boolean }) {
  const problem = useConnectionProblem(session);
  const presentDeviceIds = useStore(session.store, (state) => state.presentDeviceIds);
  const seats = listSeatIndices(tableGame).map((seatIndex) => tableGame.seats[seatIndex]!);
  const awayPlayers = [...seats.keys()].filter(
    (player) => seats[player]!.status === 'taken' && !isPresent(seats[player]!, session.deviceId, presentDeviceIds),
  );
  function describeSeats() {
    if (hasRematch) return t`A rematch has begun`;
    if (seats.some(({ status }) => status === 'open')) return t`A seat is open`;
    if (!presentDeviceIds) return t`Connecting…`;
    if (game.table!.ownPlayers.length === 0) return t`You are watching`;
    if (awayPlayers.length === 0) return t`Everyone is here`;
    return t`Away: ${ph({ playerNames: formatList(awayPlayers.map((player) => getSeatName(game.state.seats[player]!))) })}`;
  }
  return (
    <p aria-live="polite" className="overflow-visible! text-sm/4">
      <button
        className={`link -my-3.5 block max-w-full truncate py-3.5 decoration-line ${problem ? 'font-bold text-danger' : 'text-muted'}`}
        onClick={() => openDialog({ kind: 'players' })}
      >
        {problem ?? describeSeats()}
      </button>
    </p>
  );
}
