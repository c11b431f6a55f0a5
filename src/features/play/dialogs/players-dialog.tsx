import { ph, plural, t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useState, useRef } from 'react';
import { formatActionError } from '../../../components/errors/format-action-error.ts';
import { getPlayerStyle, getSeatLabel, getSeatName } from '../../../components/players.tsx';
import { DrawButton, MoveUpButton, drawFirstItem, swapWithPrevious } from '../../../components/turn-order.tsx';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { revealElement } from '../../../components/ui/form-controls.tsx';
import { showToast } from '../../../components/ui/toast.tsx';
import { isGameOver } from '../../../engine/game/game-state.ts';
import { MAX_NAME_LENGTH, allowsJoining } from '../../../engine/game/record.ts';
import { MAX_PLAYERS, type SeatChange } from '../../../engine/game/seats.ts';
import type { Game } from '../../../stores/game/game.ts';
import { commitSeatChange } from '../../../stores/game/moves.ts';
import { listingQuery } from '../../../stores/query-client.ts';
import { closeDialog } from '../overlay-state.ts';
import { addPlayer, renamePlayer, type SeatErrorCode } from './seat-changes.ts';

interface Props {
  label: string;
  name: string;
  onSubmit: (text: string) => void;
}

/** Submits an edit on Enter or blur, and then shows `name` again. */
function NameField({ label, name, onSubmit }: Props) {
  const [draft, setDraft] = useState<string>();
  function submitDraft() {
    if (draft !== undefined) onSubmit(draft);
    setDraft(undefined);
  }
  return (
    <input
      aria-label={label}
      dir="auto"
      autoComplete="off"
      enterKeyHint="done"
      className="field w-0 grow narrow:w-4/5"
      value={draft ?? name}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={submitDraft}
      onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && submitDraft()}
    />
  );
}

const formatSeatError = (code: SeatErrorCode) =>
  ({
    NAME_EMPTY: t`Type a name first.`,
    NAME_TOO_LONG: t`A name may have at most ${plural(MAX_NAME_LENGTH, { one: '# character', other: '# characters' })}.`,
    NAME_TAKEN: t`Another player in this game has that name.`,
    ILLEGAL_SEAT_CHANGE: formatActionError({ code: 'ILLEGAL_SEAT_CHANGE' }),
  })[code];

export function PlayersDialog({ game: { record, state } }: { game: Game }) {
  const { seats, order } = state;
  const games = useQuery(listingQuery).data?.games ?? [];
  const [errorCode, setErrorCode] = useState<SeatErrorCode>();
  const [newName, setNewName] = useState('');
  const isOver = isGameOver(state);
  const canReorder = !isOver && order.length > 1;
  const submitChange = (change: SeatChange) => setErrorCode(commitSeatChange(change));
  const playerName = getSeatName(seats[state.player]!);
  const { round } = state;

  // A ref, because `handleClose` reads the result of the blur that it causes.
  const renameErrorRef = useRef<SeatErrorCode>(undefined);
  function submitName(player: number, text: string) {
    renameErrorRef.current = renamePlayer(games, player, text);
    setErrorCode(renameErrorRef.current);
  }

  function handleClose() {
    // Unmounting fires no blur event, so a pending rename is submitted first.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (renameErrorRef.current) showToast(formatSeatError(renameErrorRef.current));
    else if (newName.trim()) showToast(t`${ph({ playerName: newName.trim() })} has not joined.`);
    closeDialog();
  }

  return (
    <Dialog title={t`Players`} isOnTop onClose={handleClose}>
      <div className="grid gap-3 *:min-w-0">
        <ol className="grid gap-1.5">
          {order.map((player, orderIndex) => {
            const seatNumber = orderIndex + 1;
            const displayName = getSeatName(seats[player]!);
            return (
              <li key={player} className="flex items-center gap-1.5 narrow:flex-wrap">
                <b
                  aria-hidden
                  style={getPlayerStyle(seats[player])}
                  className="player-tag size-6 shrink-0 rounded-full text-center text-sm/6"
                >
                  {seatNumber}
                </b>
                <NameField
                  label={t`Name of player ${seatNumber}`}
                  name={displayName}
                  onSubmit={(text) => submitName(player, text)}
                />
                {canReorder && (
                  <>
                    <MoveUpButton
                      seatIndex={orderIndex}
                      onClick={() => submitChange({ kind: 'reorder', order: swapWithPrevious(order, orderIndex) })}
                    />
                    <button
                      data-once
                      aria-label={t`Leave the game: ${displayName}`}
                      className="button px-2.5"
                      onClick={() => submitChange({ kind: 'leave', player })}
                    >
                      {t({ message: 'Leave', comment: 'A player leaves the game' })}
                    </button>
                  </>
                )}
              </li>
            );
          })}
          {seats.map(
            (seat, player) =>
              seat.hasLeft && (
                <li key={player} className="flex items-center gap-1.5 pl-7.5">
                  <bdi className="grow truncate text-muted">{getSeatLabel(seat)}</bdi>
                  {!isOver && (
                    <button
                      data-once
                      aria-label={t`Rejoin: ${ph({ displayName: getSeatName(seat) })}`}
                      className="button px-2.5"
                      onClick={() => submitChange({ kind: 'rejoin', player })}
                    >
                      {t({ message: 'Rejoin', comment: 'A player who left returns to the game' })}
                    </button>
                  )}
                </li>
              ),
          )}
        </ol>
        {canReorder && <DrawButton onClick={() => submitChange({ kind: 'reorder', order: drawFirstItem(order) })} />}
        {!isOver && allowsJoining(record) && seats.length < MAX_PLAYERS && (
          <form
            className="flex flex-wrap gap-1.5 border-t border-line pt-3"
            onSubmit={(event) => {
              event.preventDefault();
              const code = addPlayer(games, newName);
              setErrorCode(code);
              if (!code) setNewName('');
            }}
          >
            <input
              aria-label={t`New player’s name`}
              placeholder={t`New player’s name`}
              dir="auto"
              autoComplete="off"
              className="field w-0 grow"
              value={newName}
              onChange={({ target }) => setNewName(target.value)}
            />
            <button className="button primary">{t({ message: 'Join', comment: 'A player joins the game' })}</button>
            <p className="w-full text-sm text-muted">{t`A latecomer takes turns in a row until they have caught up.`}</p>
          </form>
        )}
        <output className="block min-h-5 text-sm font-semibold wrap-anywhere">
          {errorCode ? (
            <span ref={revealElement} className="text-danger">
              {formatSeatError(errorCode)}
            </span>
          ) : (
            canReorder && t`To play: ${playerName}, round ${round}.`
          )}
        </output>
      </div>
    </Dialog>
  );
}
