import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { useGame } from '../stores/game/game.ts';
import { useSettings } from '../stores/settings.ts';
import { exportBackup } from '../services/storage/export-backup.ts';
import { readSlots, removeSlot } from '../services/storage/slots.ts';

export const createDevice = () => ({
  database: new IDBFactory(),
  localEntries: {} as Record<string, string>,
  settings: {
    ...useSettings.getState(),
    ownerName: '',
    formerOwnerNames: [] as string[],
    ownerLinkIds: [] as string[],
  },
});

let currentDevice: ReturnType<typeof createDevice> | undefined;

/** Closes the page, and opens it on `device` with that device's storage. */
export function switchDevice(device = createDevice()) {
  if (currentDevice) {
    currentDevice.localEntries = Object.fromEntries(Object.entries(localStorage));
    currentDevice.settings = useSettings.getState();
  }
  for (const { key } of readSlots().games) removeSlot(key);
  localStorage.clear();
  sessionStorage.clear();
  for (const [key, text] of Object.entries(device.localEntries)) localStorage.setItem(key, text);
  vi.stubGlobal('indexedDB', device.database);
  useGame.setState(useGame.getInitialState(), true);
  useSettings.setState(device.settings, true);
  currentDevice = device;
}

export const createBackupFile = (...games: unknown[]) =>
  new Blob([JSON.stringify({ app: 'keepers', version: 2, games })]);

export async function exportRecords() {
  const { files } = await exportBackup();
  return JSON.parse(await files[0]!.text()).games;
}
