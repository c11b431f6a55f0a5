import * as v from 'valibot';
import { create } from 'zustand';
import { OWNER_SEAT } from '../engine/game/identity.ts';
import { rulesSchema, setupSchema } from '../engine/game/parse-record.ts';
import { getRulesSpec, getRules } from '../engine/rules/rules.ts';
import { captureResult } from '../services/errors.ts';
import { activateLocale } from '../services/i18n.ts';
import { LOCALES, detectLocale, isNordicLocale } from '../services/locales.ts';
import { ownerSchema } from '../services/storage/backup-format.ts';

const SETTING_SCHEMAS = {
  setup: setupSchema,
  ownerName: ownerSchema.entries.name,
  formerOwnerNames: ownerSchema.entries.formerNames,
  ownerLinkIds: ownerSchema.entries.linkIds,
  lastExportAt: v.optional(v.number()),
  adviserRules: rulesSchema,
  coach: v.picklist(['off', 'request', 'warn']),
  warnAbove: v.pipe(v.number(), v.minValue(0)),
  winBar: v.boolean(),
  /** Replaces `winBar` in a game with several people. */
  groupWinBar: v.boolean(),
  botSpeed: v.picklist(['normal', 'fast', 'instant']),
  dismissedTips: v.array(v.string()),
  shortcuts: v.boolean(),
  language: v.picklist(['auto', ...LOCALES]),
  /** Also read by public/theme.js. */
  theme: v.picklist(['system', 'light', 'dark']),
  sortDice: v.boolean(),
  /** Disables both sound and vibration. */
  muted: v.boolean(),
  vibration: v.boolean(),
};

export type Settings = v.InferOutput<v.ObjectSchema<typeof SETTING_SCHEMAS, undefined>>;

/** The valid fields of `stored`. Each is checked alone, so one invalid value does not reset the others. */
const parseSettings = (stored: Record<string, unknown>): Partial<Settings> =>
  Object.fromEntries(
    Object.entries(SETTING_SCHEMAS).flatMap(([name, schema]) => {
      const { success, output } = v.safeParse(schema, stored[name]);
      return success ? [[name, output]] : [];
    }),
  );

const STORAGE_KEY = 'keepers.settings';

const readStoredSettings = () => ({
  ...captureResult(() => JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') as object).value,
});

export const useSettings = create<Settings>(() => ({
  setup: { rules: getRulesSpec(getRules('yahtzee')), seats: [OWNER_SEAT], dice: 'virtual' },
  ownerName: '',
  formerOwnerNames: [],
  ownerLinkIds: [],
  adviserRules: getRulesSpec(getRules('kata')),
  coach: 'request',
  warnAbove: 3,
  winBar: true,
  groupWinBar: false,
  botSpeed: 'normal',
  dismissedTips: [],
  shortcuts: true,
  language: 'auto',
  theme: 'system',
  sortDice: false,
  muted: false,
  vibration: true,
}));

/** Applies another tab's change, so that this tab's next write starts from it. */
export function handleSettingsEvent({ key }: StorageEvent) {
  if (key === STORAGE_KEY) useSettings.setState(parseSettings(readStoredSettings()));
}

/** Overwrites only the fields in `changes`, which preserves those written by other tabs or by a newer version. */
export function updateSettings(changes: Partial<Settings>) {
  useSettings.setState(changes);
  captureResult(() => localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...readStoredSettings(), ...changes })));
}

/** `helped` is the question before the first hint. */
export function dismissTips(...tips: ('hold' | 'score' | 'hint' | 'helped')[]) {
  const { dismissedTips } = useSettings.getState();
  const newTips = tips.filter((tip) => !dismissedTips.includes(tip));
  if (newTips.length > 0) updateSettings({ dismissedTips: [...dismissedTips, ...newTips] });
}

/** Browsers block sound and vibration until the first input. */
export const canPlaySound = () => !useSettings.getState().muted && navigator.userActivation?.hasBeenActive !== false;

const resolveLocale = (language: Settings['language']) =>
  language === 'auto' ? detectLocale(navigator.languages) : language;

/** Loads the stored settings over the defaults of the browser's language. */
export function loadSettings() {
  if (isNordicLocale(resolveLocale('auto'))) {
    useSettings.setState(({ setup }) => ({ setup: { ...setup, rules: getRulesSpec(getRules('yatzy')) } }));
  }
  useSettings.setState(parseSettings(readStoredSettings()));
}

export const loadLanguage = () => activateLocale(resolveLocale(useSettings.getState().language));

/** Stores the choice only once its catalog has loaded. */
export async function changeLanguage(language: Settings['language']) {
  await activateLocale(resolveLocale(language));
  updateSettings({ language });
}
