import { create } from 'zustand';
import { getRulesSpec, getRules } from '../engine/rules/rules.ts';
import { captureResult } from '../services/errors.ts';
import type { Settings } from '../services/storage/parse-settings.ts';

const STORAGE_KEY = 'keepers.settings';

export const DEFAULT_PLAYER_NAME = 'You';

export type { Settings };

const readStoredSettings = () => ({
  ...captureResult(() => JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') as object).value,
});

export const useSettings = create<Settings>(() => ({
  setup: { rules: getRulesSpec(getRules('yahtzee')), seats: [{ name: DEFAULT_PLAYER_NAME }], dice: 'virtual' },
  ownerName: '',
  adviserRules: getRulesSpec(getRules('kata')),
  coach: 'request',
  warnAbove: 3,
  winBar: true,
  botSpeed: 'normal',
  dismissedTips: [],
  shortcuts: true,
  language: 'auto',
  theme: 'system',
  sortDice: false,
  muted: false,
  vibration: true,
}));

/** A first visit has nothing to validate, and so does not download the schemas. */
export async function loadSettings() {
  const stored = readStoredSettings();
  if (Object.keys(stored).length === 0) return;
  const { parseSettings } = await import('../services/storage/parse-settings.ts');
  useSettings.setState(parseSettings(stored));
}

export const getOwnerName = () => useSettings.getState().ownerName.trim() || DEFAULT_PLAYER_NAME;

export const isOwnerName = (name: string) => name === DEFAULT_PLAYER_NAME || name === getOwnerName();

/** Overwrites only the fields in `changes`, which preserves those written by other tabs or by a newer version. */
export function updateSettings(changes: Partial<Settings>) {
  useSettings.setState(changes);
  captureResult(() => localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...readStoredSettings(), ...changes })));
}
