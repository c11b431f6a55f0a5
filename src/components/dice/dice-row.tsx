import { t } from '@lingui/core/macro';
import { memo, useLayoutEffect, useRef, type CSSProperties } from 'react';
import type { Dice } from '../../engine/rules/dice.ts';
import { prefersReducedMotion } from '../../services/motion.ts';
import { FaceStrip, padDice } from './dice-drawing.tsx';
import { createTumble, getFaceTransform } from './tumble.ts';

interface DieProps {
  /** 0 for an unthrown die. */
  face: number;
  displayIndex: number;
  /** A new value starts a tumble. Undefined for a die that was not thrown. */
  throwNumber?: number;
  landingIndex: number;
}

/** Its layers are painted once. A throw changes only their transforms, so it needs no layout, paint or raster. */
const Die = memo(function Die({ face, displayIndex, throwNumber, landingIndex }: DieProps) {
  const ref = useRef<HTMLSpanElement>(null);
  const playTumbleRef = useRef<ReturnType<typeof createTumble>>(null);
  useLayoutEffect(() => {
    if (!throwNumber || prefersReducedMotion()) return undefined;
    playTumbleRef.current ??= createTumble(ref.current!, displayIndex);
    return playTumbleRef.current(landingIndex);
  }, [throwNumber, landingIndex, displayIndex]);
  return (
    <span ref={ref} className="die">
      <span style={{ transform: getFaceTransform(face || 1) }}>
        <FaceStrip />
      </span>
    </span>
  );
});

const IDLE_FACES = [3, 6, 2, 5, 1, 4];

interface DiceRowProps {
  count: number;
  dice: Dice;
  held: readonly number[];
  /** Indices of the dice that the coach would hold. */
  advised?: readonly number[];
  /** A new `number` animates the dice that are not in `held`. */
  lastThrow?: { number: number; held: readonly number[] };
  /** Affects only the display order: all indices still refer to `dice`. */
  isSorted?: boolean;
  /** Shows faces on unthrown dice, so that a new game does not open on an empty tray. */
  isIdle?: boolean;
  /** The kind of celebration under way. */
  glow?: string;
  /** Omit for read-only dice. */
  onToggle?: (dieIndex: number) => void;
}

export function DiceRow({
  count,
  dice,
  held,
  advised = [],
  lastThrow,
  isSorted,
  isIdle,
  glow,
  onToggle,
}: DiceRowProps) {
  const entries = [...padDice(dice, count).entries()];
  if (isSorted) entries.sort((a, b) => a[1] - b[1]);
  const thrownEntries = entries.filter(([dieIndex]) => lastThrow && !lastThrow.held.includes(dieIndex));
  return (
    <div
      className="dice-tray"
      data-glow={glow}
      data-idle={isIdle || undefined}
      style={{ '--dice-count': count } as CSSProperties}
    >
      <div>
        <fieldset aria-label={t`Dice`}>
          {entries.map((entry, displayIndex) => {
            const [dieIndex, face] = entry;
            const dieNumber = displayIndex + 1;
            const landingIndex = thrownEntries.indexOf(entry);
            return (
              <button
                key={displayIndex}
                aria-label={face ? t`Die ${dieNumber}: ${face}` : t`Die ${dieNumber}: not thrown`}
                aria-pressed={held.includes(dieIndex)}
                aria-disabled={!onToggle}
                disabled={!face}
                style={{ '--display-index': displayIndex } as CSSProperties}
                onClick={() => onToggle?.(dieIndex)}
              >
                <Die
                  displayIndex={displayIndex}
                  face={face || (isIdle ? IDLE_FACES[displayIndex]! : 0)}
                  throwNumber={landingIndex < 0 ? undefined : lastThrow!.number}
                  landingIndex={landingIndex}
                />
                {/* At the top centre, where no face has a pip. */}
                {advised.includes(dieIndex) && (
                  <span className="absolute inset-x-0 -top-2.5 mx-auto size-4 rounded-full bg-amber text-xs leading-4 text-pip wide:-top-3.5 wide:size-6 wide:text-base/6">
                    ★
                  </span>
                )}
              </button>
            );
          })}
        </fieldset>
      </div>
    </div>
  );
}
