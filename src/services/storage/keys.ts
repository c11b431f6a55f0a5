// A copy's storage key is its game's id. Further copies of one game get a suffix, which is local to the device.

export const createId = () => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

export const createForkKey = (gameId: string) => `${gameId}_${createId()}`;
