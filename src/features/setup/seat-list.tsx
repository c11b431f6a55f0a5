import { t, plural } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useRef, useState, type KeyboardEvent } from 'react';
import { Avatar } from '../../components/avatar.tsx';
import { ErrorMessage } from '../../components/ui/form-controls.tsx';
import { BOT_LEVELS, type Seat, type BotLevel } from '../../engine/game/game-state.ts';
import { findFreeNumber } from '../../engine/game/identity.ts';
import { MAX_PLAYERS } from '../../engine/game/seats.ts';
import { MAX_NAME_LENGTH, type Setup } from '../../engine/game/record.ts';
import { getEffectiveSeats, isNameTooLong, numberRepeatedNames } from './setup-draft.ts';
import { drawFirstItem, swapWithPrevious, DrawButton, MoveUpButton } from '../../components/turn-order.tsx';
import { formatList } from '../../components/formatters.ts';
import { Icon } from '../../components/ui/icon.tsx';
import { getBotName, getSeatName, getBotLevelLabel } from '../../components/players.tsx';

interface Props {
  draft: Setup;
  onChange: (seats: Seat[]) => void;
}

/** Enter moves to the next name, and from the last one to the submit button, instead of submitting the form. */
function focusNextField(event: KeyboardEvent<HTMLInputElement>) {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
  event.preventDefault();
  const fields = [...event.currentTarget.form!.querySelectorAll<HTMLElement>('[data-seat-name], [type=submit]')];
  fields[fields.indexOf(event.currentTarget) + 1]!.focus();
}

export function SeatList({ draft, onChange }: Props) {
  const { seats } = draft;
  const allowsBots = draft.dice === 'virtual';
  const effectiveSeats = getEffectiveSeats(draft);
  const resolvedSeats = numberRepeatedNames(draft);

  const isFull = seats.length >= MAX_PLAYERS;
  const canReorder = seats.length > 1;
  const addSeat = (seat: Seat) => isFull || onChange([...seats, { ...seat, number: findFreeNumber(seats) }]);
  const addButtonRef = useRef<HTMLButtonElement>(null);
  const removeSeat = (seatIndex: number) => {
    // The focused button is about to be unmounted or disabled.
    if (seatIndex === seats.length - 1 || seats.length === 2) addButtonRef.current!.focus();
    onChange(seats.toSpliced(seatIndex, 1));
  };
  const [nameList, setNameList] = useState<string>();
  const reorderSeats = (nextSeats: Seat[]) => {
    onChange(nextSeats);
    setNameList(formatList(numberRepeatedNames({ ...draft, seats: nextSeats }).map(getSeatName)));
  };
  return (
    <>
      <output className="sr-only">{nameList && t`Order of play: ${nameList}`}</output>
      <ol className="flex flex-col gap-2">
        {seats.map((seat, seatIndex) => {
          const isTooLong = isNameTooLong(seat);
          const nameError = isTooLong
            ? t`A name may have at most ${plural(MAX_NAME_LENGTH, { one: '# character', other: '# characters' })}.`
            : '';
          const defaultName = getSeatName({ ...effectiveSeats[seatIndex]!, name: '' });
          const playerName = getSeatName(resolvedSeats[seatIndex]!);
          const isRenamed = !isTooLong && playerName !== (seat.name.trim() || defaultName);
          const seatNumber = seatIndex + 1;
          return (
            <li key={seatIndex} className="flex flex-wrap items-center gap-1.5">
              <Avatar seat={resolvedSeats[seatIndex]!} />
              {seat.bot && allowsBots ? (
                <select
                  aria-label={t`Player ${seatNumber} is`}
                  value={seat.bot}
                  onChange={({ target }) => onChange(seats.with(seatIndex, { ...seat, bot: target.value as BotLevel }))}
                  className="field w-0 grow px-2 narrow:w-full"
                >
                  {BOT_LEVELS.map((level) => (
                    <option key={level} value={level}>{`${getBotName(level)} · ${getBotLevelLabel(level)}`}</option>
                  ))}
                </select>
              ) : (
                <input
                  ref={(input) => input?.setCustomValidity(nameError)}
                  aria-label={t`Name of player ${seatNumber}`}
                  aria-invalid={isTooLong}
                  dir="auto"
                  autoComplete="off"
                  data-seat-name
                  enterKeyHint="next"
                  onKeyDown={focusNextField}
                  placeholder={defaultName}
                  value={seat.name}
                  onChange={({ target }) =>
                    onChange(seats.with(seatIndex, { ...seat, name: target.value, id: undefined }))
                  }
                  className="field w-0 grow narrow:w-full"
                />
              )}
              {canReorder && (
                <MoveUpButton seatIndex={seatIndex} onClick={() => reorderSeats(swapWithPrevious(seats, seatIndex))} />
              )}
              <button
                type="button"
                aria-label={t`Remove player ${seatNumber}`}
                disabled={seats.length === 1}
                className="button px-1.5"
                onClick={() => removeSeat(seatIndex)}
              >
                <Icon name="close" />
              </button>
              {isRenamed && (
                <output className="w-full text-sm wrap-anywhere text-muted">{t`That name is taken, so this player will be “${playerName}”.`}</output>
              )}
              {isTooLong && <ErrorMessage>{nameError}</ErrorMessage>}
            </li>
          );
        })}
      </ol>
      <div className="flex flex-wrap gap-1.5 *:grow">
        <button
          ref={addButtonRef}
          type="button"
          aria-disabled={isFull}
          className="button"
          onClick={() => addSeat({ name: '' })}
        >
          <Trans>Add a person</Trans>
        </button>
        {allowsBots && (
          <button
            type="button"
            aria-disabled={isFull}
            className="button"
            onClick={() => addSeat({ name: '', bot: 'medium' })}
          >
            <Trans>Add a bot</Trans>
          </button>
        )}
        {canReorder && <DrawButton onClick={() => reorderSeats(drawFirstItem(seats))} />}
      </div>
    </>
  );
}
