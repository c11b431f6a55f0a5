// The parts that the lobby and a started game's list of seats share.
import { t } from '@lingui/core/macro';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useStore } from 'zustand';
import { Avatar } from '../../../components/avatar.tsx';
import { getBotLevelLabel, getSeatLabel, getSeatName } from '../../../components/players.tsx';
import { ErrorMessage } from '../../../components/ui/form-controls.tsx';
import { createNameId, resolveSeats } from '../../../engine/game/identity.ts';
import { MAX_NAME_LENGTH } from '../../../engine/game/record.ts';
import { claimSeat, findFreeSeatIndex } from '../../../engine/table/table-edits.ts';
import { listRecordSeats } from '../../../engine/table/table-record.ts';
import { isOwnSeat, type TableGame, type TableSeat } from '../../../engine/table/table.ts';
import { getOwnerName } from '../../../stores/owner.ts';
import { updateSettings } from '../../../stores/settings.ts';
import type { TableSession } from '../../../stores/table/table-session.ts';
import { getOwnerSeat } from '../../../stores/table/table-sessions.ts';

export interface TableProps {
  secret: string;
  session: TableSession;
  tableGame: TableGame;
}

export const isPresent = ({ bot, claim }: TableSeat, deviceId: string, presentDeviceIds: readonly string[] = []) =>
  !!bot || claim.deviceId === deviceId || presentDeviceIds.includes(claim.deviceId);

function describeSeat(seat: TableSeat, deviceId: string, presentDeviceIds: readonly string[] | undefined) {
  if (seat.bot) return getBotLevelLabel(seat.bot);
  if (seat.status === 'open') return t`open seat`;
  if (seat.status === 'absent') return t`sitting out`;
  if (isOwnSeat(seat, deviceId)) return t`this device`;
  if (!presentDeviceIds) return undefined;
  return isPresent(seat, deviceId, presentDeviceIds)
    ? `● ${t({ message: 'here', context: 'connected' })}`
    : t({ message: 'away', context: 'not connected' });
}

interface SeatRowsProps extends TableProps {
  renderActions: (seat: TableSeat, seatIndex: number, playerName: string) => ReactNode;
}

export function SeatRows({ session, tableGame, renderActions }: SeatRowsProps) {
  const presentDeviceIds = useStore(session.store, (state) => state.presentDeviceIds);
  return (
    <ul aria-label={t`Players`} aria-live="polite" className="divide-y divide-line">
      {resolveSeats(listRecordSeats(tableGame)).map((recordSeat) => {
        const seatIndex = recordSeat.number - 1;
        const seat = tableGame.seats[seatIndex]!;
        return (
          <li key={seatIndex} className="flex min-h-12 flex-wrap items-center gap-x-2.5 py-0.5">
            <Avatar seat={recordSeat} />
            <b className="w-0 min-w-16 grow truncate">
              <bdi translate="no">{getSeatLabel(recordSeat)}</bdi>
            </b>
            <span className="text-sm text-muted">{describeSeat(seat, session.deviceId, presentDeviceIds)}</span>
            {renderActions(seat, seatIndex, getSeatName(recordSeat))}
          </li>
        );
      })}
    </ul>
  );
}

interface NameFormProps {
  tableGame: TableGame;
  label: string;
  submitLabel: string;
  initialName?: string;
  isPrimary?: boolean;
  onSubmit: (name: string) => void;
}

/** Takes a name that nobody at the table has. */
export function NameForm({ tableGame, label, submitLabel, initialName = '', isPrimary, onSubmit }: NameFormProps) {
  const [text, setText] = useState(initialName);
  const [error, setError] = useState<string>();
  function handleSubmit(event: SubmitEvent) {
    event.preventDefault();
    const name = text.trim();
    if (!name) return setError(t`Type a name first.`);
    if (resolveSeats(listRecordSeats(tableGame)).some((seat) => createNameId(getSeatName(seat)) === createNameId(name)))
      return setError(t`Another player in this game has that name.`);
    setText('');
    setError(undefined);
    onSubmit(name);
  }
  return (
    <form className="flex flex-wrap items-end gap-1.5" onSubmit={handleSubmit}>
      <label className="grid w-0 grow gap-1 font-semibold narrow:w-full">
        {label}
        <input
          data-focus
          dir="auto"
          autoComplete="off"
          maxLength={MAX_NAME_LENGTH}
          className="field w-full font-normal"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <button className={`button ${isPrimary ? 'primary' : ''}`}>{submitLabel}</button>
      {error && <ErrorMessage>{error}</ErrorMessage>}
    </form>
  );
}

/** Seats a visitor, if a seat is free. */
export function JoinForm({ session, tableGame, onJoined }: TableProps & { onJoined?: () => void }) {
  function joinTable(name: string) {
    if (!getOwnerName()) updateSettings({ ownerName: name });
    session.editGame((game) =>
      findFreeSeatIndex(game) < 0
        ? game
        : claimSeat(game, findFreeSeatIndex(game), session.deviceId, getOwnerSeat(name)),
    );
    onJoined?.();
  }
  if (findFreeSeatIndex(tableGame) < 0) return <p>{t`Every seat is taken, so you are watching.`}</p>;
  return (
    <NameForm
      isPrimary
      tableGame={tableGame}
      label={t`Your name`}
      submitLabel={t({ message: 'Join', comment: 'A player joins the game' })}
      initialName={getOwnerName()}
      onSubmit={joinTable}
    />
  );
}
