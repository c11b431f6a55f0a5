/** Rounds `value` to `fractionDigits` decimals. */
export const roundDecimal = (value: number, fractionDigits: number) => Number(value.toFixed(fractionDigits));
