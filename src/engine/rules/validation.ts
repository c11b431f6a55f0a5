/** True for an object literal from any realm, and false for arrays, Maps and other class instances. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Formats `value` for an error message: a string in quotes, an object as its type. */
export function formatValue(value: unknown) {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}

/** Returns a shallow copy of `value`. Throws unless it is a plain object with no key outside `allowedKeys`. */
export function parseObject(parameterName: string, value: unknown, allowedKeys?: readonly string[]) {
  if (!isPlainObject(value)) throw new TypeError(`${parameterName} must be a plain object, not ${formatValue(value)}.`);
  const copy = { ...value };
  const unknownKey = allowedKeys && Object.keys(copy).find((key) => !allowedKeys.includes(key));
  if (unknownKey !== undefined) {
    throw new TypeError(`${parameterName} has no field "${unknownKey}": expected ${allowedKeys!.join(', ')}.`);
  }
  return copy;
}

export function freezeDeep<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(freezeDeep);
  return value;
}
