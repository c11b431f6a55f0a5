import { useState, type CSSProperties } from 'react';

/** Counts up to an increased `value`. CSS animates a pseudo-element, so the DOM text is always the final value. */
export function CountUp({ value }: { value: number }) {
  const [range, setRange] = useState({ from: value, to: value });
  if (range.to !== value) setRange({ from: range.to, to: value });
  return (
    <span
      key={value}
      className={range.from < value ? 'count-up' : undefined}
      style={{ '--from': range.from, '--to': value } as CSSProperties}
    >
      {value}
    </span>
  );
}
