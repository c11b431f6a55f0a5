import { t } from '@lingui/core/macro';
import { useLayoutEffect } from 'react';
import { formatConjunction, formatList } from '../../components/formatters.ts';
import { getSeatName } from '../../components/players.tsx';
import { isGameOver } from '../../engine/game/game-state.ts';
import { resolveSeats } from '../../engine/game/identity.ts';
import { computeTotals } from '../../engine/rules/card.ts';
import { getTableRecord, listRecordSeats } from '../../engine/table/table-record.ts';
import { isOwnSeat } from '../../engine/table/table.ts';
import { createTableLink } from '../../services/links/table-link.ts';
import type { TableSession } from '../../stores/table/table-session.ts';
import { isOwnTurn, useTableSessions, watchStoredTables } from '../../stores/table/table-sessions.ts';
import { WaitingRow } from './waiting-row.tsx';
/** The row of a table that waits for someone. Undefined for a finished table, and for a lobby that nobody has joined. */
function describeTable(session: TableSession) {
  const { table, isUndelivered } = session.store.getState();
  const game = table.games.at(-1);
  if (!game || !session.isSeated(game)) return undefined;
  const seats = resolveSeats(listRecordSeats(game));
  const otherSeats = seats.filter(({ number }) => game.seats[number - 1]!.claim.deviceId !== session.deviceId);
  const playerNames = formatConjunction(
    seats.filter(({ number }) => !isOwnSeat(game.seats[number - 1]!, session.deviceId)).map(getSeatName),
  );
  if (!game.setup.seatIndices)
    return (
      otherSeats[0] && {
        seat: otherSeats[0],
        title: t`A table with ${playerNames}`,
        detail: t`Not started yet`,
        isUrgent: game.setup.hostDeviceId === session.deviceId,
      }
    );
  const { state } = getTableRecord(game);
  if (isGameOver(state)) return undefined;
  const { rules, round, sheets } = state;
  const scores = formatList(
    seats.map((seat, player) => `${getSeatName(seat)} ${computeTotals(rules, sheets[player]!).running}`),
  );
  const isUrgent = isOwnTurn(session);
  const playerName = getSeatName(seats[state.player]!);
  const ownTitle = playerNames ? t`Your turn against ${playerNames}` : t`Your turn`;
  return {
    seat: otherSeats[0] ?? seats[1],
    title: isUrgent ? ownTitle : t`Waiting for ${playerName}`,
    detail: isUndelivered ? t`Your move has not been delivered yet` : `${t`Round ${round}`} · ${scores}`,
    isUrgent,
  };
}

/** The shared tables of this device, those where it is to move first. */
export default function WaitingTables() {
  useLayoutEffect(watchStoredTables, []);
  const { sessions } = useTableSessions();
  const rows = [...sessions].flatMap(([secret, session]) => {
    const row = describeTable(session);
    return row ? { ...row, link: createTableLink(secret) } : [];
  });
  return (
    rows.length > 0 && (
      <ul aria-label={t`Shared tables`} className="grid grid-cols-1 gap-2.5">
        {rows
          .sort((a, b) => Number(b.isUrgent) - Number(a.isUrgent))
          .map((row) => (
            <WaitingRow key={row.link} {...row} />
          ))}
      </ul>
    )
  );
}
