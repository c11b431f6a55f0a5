import { t } from '@lingui/core/macro';
import { memo, type CSSProperties } from 'react';
import { FACES, type Dice } from '../../engine/rules/dice.ts';

const DIE_SIZE = 48;
/** The horizontal distance between the origins of adjacent dice. */
const DIE_PITCH = 53;

const getRowWidth = (dice: Dice) => Math.max(0, DIE_SIZE + (dice.length - 1) * DIE_PITCH);

/** Indices into a 3×3 grid, by face. */
const PIP_CELLS = ['', '4', '26', '246', '0268', '02468', '023568'];

const createBodyPath = (dieIndex: number) =>
  `M${dieIndex * DIE_PITCH + 12} 2h24q10 0 10 10v24q0 10-10 10h-24q-10 0-10-10v-24q0-10 10-10z`;

const createPipsPath = (face: number, dieIndex: number) =>
  Array.from(
    PIP_CELLS[face]!,
    (cell) => `M${dieIndex * DIE_PITCH + 13 + (Number(cell) % 3) * 11} ${13 + Math.floor(Number(cell) / 3) * 11}v.01`,
  ).join('');

interface Props {
  /** Face 0 is a placeholder for an unthrown die. */
  dice: Dice;
  held?: readonly number[];
  className?: string;
  style?: CSSProperties;
}

const DIE_CLASSES = {
  empty: 'fill-raised stroke-line [stroke-dasharray:4]',
  held: 'fill-[#ffe5ad] stroke-amber stroke-4',
  plain: 'fill-[#fffdf7] stroke-(--die-border) stroke-2',
};

/** Renders a row of dice as one SVG, because a review shows about a thousand dice. */
export function DiceDrawing({ dice, held = [], className = '', style }: Props) {
  const dieClasses = dice.map((face, dieIndex) =>
    !face ? DIE_CLASSES.empty : held.includes(dieIndex) ? DIE_CLASSES.held : DIE_CLASSES.plain,
  );
  return (
    <svg
      viewBox={`0 0 ${getRowWidth(dice)} ${DIE_SIZE}`}
      aria-hidden
      className={`overflow-visible forced-color-adjust-none ${className}`}
      style={style}
    >
      {[...new Set(dieClasses)].map((dieClass, index) => (
        <path
          key={index}
          className={dieClass}
          d={dieClasses
            .map((otherClass, dieIndex) => (otherClass === dieClass ? createBodyPath(dieIndex) : ''))
            .join('')}
        />
      ))}
      <path d={dice.map(createPipsPath).join('')} className="stroke-pip stroke-8" strokeLinecap="round" />
    </svg>
  );
}

/** The pips of all six faces in a row, of which the parent clips all but one. */
export const FaceStrip = memo(() => (
  <svg viewBox={`0 0.5 ${6 * DIE_PITCH} ${DIE_SIZE}`} aria-hidden>
    <path d={FACES.map(createPipsPath).join('')} className="stroke-pip stroke-8" strokeLinecap="round" />
  </svg>
));

/** Pads `dice` with placeholders to a length of `count`. */
export const padDice = (dice: Dice, count: number) =>
  Array.from({ length: count }, (_, dieIndex) => dice[dieIndex] ?? 0);

/** Small dice within a line of text. */
export const InlineDice = ({ dice, held = [] }: { dice: Dice; held?: readonly number[] }) => (
  <span className="relative inline-flex max-w-full align-middle">
    <span className="sr-only">
      {dice.map((face, dieIndex) => (held.includes(dieIndex) ? t`${face} held` : face)).join(' ')}
    </span>
    <DiceDrawing
      dice={dice}
      held={held}
      className="h-[1.5em] min-w-0"
      style={{ width: `${(1.5 * getRowWidth(dice)) / DIE_SIZE}em` }}
    />
  </span>
);
