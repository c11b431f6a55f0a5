// `crypto.subtle` is missing on a plain-HTTP address, so this uses libraries.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToHex, managedNonce, randomBytes, utf8ToBytes } from '@noble/ciphers/utils.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { createTableError } from '../../engine/table/parse-table.ts';
import { MAX_MESSAGE_BYTES } from './relay-limits.ts';

const SECRET_BYTE_COUNT = 16;

export const createTableSecret = () => bytesToHex(randomBytes(SECRET_BYTE_COUNT));

/** Derives the table's id and its cipher from `secret`. The id, which the relay sees, reveals neither the secret nor the key. */
export function createTableCipher(secret: string) {
  const deriveBytes = (purpose: string) => sha256(utf8ToBytes(`keepers table ${purpose} ${secret}`));
  const key = deriveBytes('key');
  return {
    tableId: bytesToHex(deriveBytes('id').subarray(0, SECRET_BYTE_COUNT)),
    encryptValue: (value: unknown) => managedNonce(xchacha20poly1305)(key).encrypt(utf8ToBytes(JSON.stringify(value))),
    decryptValue: (bytes: Uint8Array): unknown => {
      if (bytes.length > MAX_MESSAGE_BYTES)
        throw createTableError(
          'SHARED_TABLE_OVERSIZED',
          `The message has ${bytes.length} bytes, above ${MAX_MESSAGE_BYTES}.`,
        );
      try {
        return JSON.parse(new TextDecoder().decode(managedNonce(xchacha20poly1305)(key).decrypt(bytes)));
      } catch (cause) {
        throw createTableError('SHARED_TABLE_DAMAGED', 'The message cannot be decrypted.', cause);
      }
    },
  };
}
