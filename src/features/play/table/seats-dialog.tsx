import { t } from '@lingui/core/macro';
import { useStore } from 'zustand';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { isGameOver } from '../../../engine/game/game-state.ts';
import { claimSeat, type SeatChanges } from '../../../engine/table/table-edits.ts';
import { isOwnSeat, type TableSeat } from '../../../engine/table/table.ts';
import type { Game } from '../../../stores/game/game.ts';
import { getOwnerSeat } from '../../../stores/table/table-sessions.ts';
import { closeDialog } from '../overlay-state.ts';
import { Invitation } from './invitation.tsx';
import { JoinForm, SeatRows, isPresent, type TableProps } from './table-seats.tsx';
import { useConnectionProblem } from './table-status.tsx';
/** The seats of a started game: who is connected, and how to take one over or go on without its player. */
export function SeatsDialog({ game, onRemove, ...props }: TableProps & { game: Game; onRemove: () => void }) {
  const { secret, session, tableGame } = props;
  const { deviceId } = session;
  const presentDeviceIds = useStore(session.store, (state) => state.presentDeviceIds);
  const isSeated = game.table!.ownPlayers.length > 0;
  const isOver = isGameOver(game.state);
  const problem = useConnectionProblem(session);

  function takeSeat(seatIndex: number, changes: SeatChanges) {
    session.editGame((latest) => claimSeat(latest, seatIndex, deviceId, changes), tableGame.index);
    closeDialog();
  }

  function renderActions(seat: TableSeat, seatIndex: number, playerName: string) {
    if (isOver || seat.bot || isOwnSeat(seat, deviceId) || (seat.status === 'open' && !isSeated)) return null;
    const isAway = seat.status === 'open' || !isPresent(seat, deviceId, presentDeviceIds);
    const renderButton = (label: string, changes: SeatChanges) => (
      <button
        data-once
        aria-label={`${label}: ${playerName}`}
        className="button grow px-2 text-sm"
        onClick={() => takeSeat(seatIndex, changes)}
      >
        {label}
      </button>
    );
    return (
      <div className="flex w-full flex-wrap gap-1.5 pb-1.5 empty:hidden">
        {isSeated
          ? (isAway || seat.status === 'absent' || game.record.dice === 'real') &&
            renderButton(t`Play this seat here`, {})
          : renderButton(t`This is me`, getOwnerSeat(seat.name))}
        {isSeated &&
          isAway &&
          seat.status !== 'absent' &&
          renderButton(t`Go on without`, { status: 'absent', wasAbsent: true })}
      </div>
    );
  }

  return (
    <Dialog title={t`Players`} isOnTop onClose={closeDialog}>
      <div className="grid grid-cols-1 gap-3">
        {problem && (
          <p className="text-sm font-semibold text-danger">{t`There is no connection to the relay. Your moves are saved, and go out when it is back.`}</p>
        )}
        {!isSeated && !isOver && <JoinForm {...props} onJoined={closeDialog} />}
        <SeatRows {...props} renderActions={renderActions} />
        {!isSeated && <button className="button" onClick={closeDialog}>{t`Just watch`}</button>}
        {isSeated && <Invitation secret={secret} rules={tableGame.setup.rules} />}
        {isSeated && (
          <p className="text-sm text-muted">{t`To move to another device, open the link there and choose “This is me”.`}</p>
        )}
        <button
          data-once
          className="link min-h-11 text-sm text-muted"
          onClick={onRemove}
        >{t`Remove this table from this device`}</button>
      </div>
    </Dialog>
  );
}
