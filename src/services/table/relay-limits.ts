// The contract between the page and a relay: see docs/tables.md.

export const MAX_MESSAGE_BYTES = 256 * 1024;
export const MAX_IDLE_DAYS = 30;
/** The last level of the topic for presence messages. Any other is a device's id. */
export const PRESENCE_LEVEL = 'presence';

export const getTopic = (tableId: string, level: string) => `keepers/${tableId}/${level}`;

/** The content of `relay.json`. */
export interface RelayInfo {
  hasRelay: boolean;
  /** Where other devices reach a page that is open on loopback. */
  lanUrl?: string;
}
