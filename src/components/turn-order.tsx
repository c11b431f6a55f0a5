import { t } from '@lingui/core/macro';
import { Icon } from './ui/icon.tsx';

/** Starts `items` at `startIndex`, and preserves their cyclic order. */
export const rotateItems = <Item,>(items: readonly Item[], startIndex: number) => [
  ...items.slice(startIndex),
  ...items.slice(0, startIndex),
];

/** Rotates `items` to a uniformly random start. */
export const drawFirstItem = <Item,>(items: readonly Item[]) =>
  rotateItems(items, Math.floor(Math.random() * items.length));

/** Swaps the item at `index`, which must be positive, with its predecessor. */
export const swapWithPrevious = <Item,>(items: readonly Item[], index: number) =>
  items.toSpliced(index - 1, 2, items[index]!, items[index - 1]!);

/** Uses `aria-disabled`, so that the button keeps the focus when its row reaches index 0. */
export function MoveUpButton({ seatIndex, onClick }: { seatIndex: number; onClick: () => void }) {
  const seatNumber = seatIndex + 1;
  return (
    <button
      type="button"
      aria-label={t`Move player ${seatNumber} up`}
      aria-disabled={seatIndex === 0}
      className="button px-1.5 *:rotate-90"
      onClick={() => seatIndex > 0 && onClick()}
    >
      <Icon name="back" />
    </button>
  );
}

export const DrawButton = ({ onClick }: { onClick: () => void }) => (
  <button type="button" className="button" onClick={onClick}>{t`Draw who starts`}</button>
);
