// The Adviser's input and undo stack. Both are persisted as Adviser links.
import * as v from 'valibot';
import { create } from 'zustand';
import { getRulesSpec } from '../../engine/rules/rules.ts';
import { captureResult } from '../../services/errors.ts';
import { createAdviseLink, parseAdviseLink, type AdviserInput } from '../../services/links/advise-link.ts';
import { updateSettings, useSettings } from '../../stores/settings.ts';

const STORAGE_KEY = 'keepers.adviser';
const MAX_UNDO_DEPTH = 100;

const storedSchema = v.object({ link: v.string(), undoLinks: v.array(v.string()) });

interface AdviserState {
  input: AdviserInput;
  /** Oldest first. */
  undoStack: readonly AdviserInput[];
  /** Consecutive edits with the same key share one undo step. */
  mergeKey?: string;
  hasSaveFailed?: boolean;
  /** The `pageId` of the latest `openAdviser` call. A page with another id has not had its link applied yet. */
  openedPageId?: string;
}

const parseQuery = (query: string) => parseAdviseLink(query, useSettings.getState().adviserRules);

const parseLink = (link: string) => parseQuery(link.slice(link.indexOf('?') + 1));

const readStoredLinks = () => v.parse(storedSchema, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null'));

/** Returns undefined if the stored value is missing or invalid. */
const loadState = () =>
  captureResult((): AdviserState => {
    const { link, undoLinks } = readStoredLinks();
    return { input: parseLink(link), undoStack: undoLinks.map(parseLink) };
  }).value;

export const useAdviser = create<AdviserState>(() => ({
  input: parseAdviseLink('', useSettings.getInitialState().adviserRules),
  undoStack: [],
}));

const serializeCard = ({ rules, card }: AdviserInput) => createAdviseLink({ rules, card, dice: '' });

/** The stored input as the oldest undo step, if another tab has written a card that this tab's write would lose. */
function findOtherTabInputs({ input, undoStack }: AdviserState) {
  const storedInput = captureResult(() => parseLink(readStoredLinks().link)).value;
  if (!storedInput || Object.keys(storedInput.card).length === 0) return [];
  const storedCard = serializeCard(storedInput);
  return [input, ...undoStack].some((ownInput) => serializeCard(ownInput) === storedCard) ? [] : [storedInput];
}

function saveState(input: AdviserInput, ownUndoStack: readonly AdviserInput[], mergeKey?: string) {
  const state = useAdviser.getState();
  const undoStack = [...(state.hasSaveFailed ? [] : findOtherTabInputs(state)), ...ownUndoStack];
  const json = JSON.stringify({ link: createAdviseLink(input), undoLinks: undoStack.map(createAdviseLink) });
  const { error } = captureResult(() => localStorage.setItem(STORAGE_KEY, json));
  useAdviser.setState({ input, undoStack, mergeKey, hasSaveFailed: error !== undefined });
}

/** Applies an edit of the dice or the throw count, which adds no undo step. */
export const editRoll = (input: AdviserInput) => saveState(input, useAdviser.getState().undoStack);

/** Applies an edit as one undo step, or extends the previous step if it has the same `mergeKey`. */
export function commitEdit(input: AdviserInput, mergeKey?: string) {
  const state = useAdviser.getState();
  const isMerged = mergeKey !== undefined && mergeKey === state.mergeKey;
  const undoStack = isMerged ? state.undoStack : [...state.undoStack, state.input].slice(-MAX_UNDO_DEPTH);
  saveState(input, undoStack, mergeKey);
}

export function undoEdit() {
  const { input, undoStack } = useAdviser.getState();
  const previous = undoStack.at(-1);
  if (!previous) return;
  if (previous.rules !== input.rules) updateSettings({ adviserRules: getRulesSpec(previous.rules) });
  saveState(previous, undoStack.slice(0, -1));
}

/**
 * Restores the stored state unless this tab has a card of its own, then applies `linkedInput` if there is one.
 * Replacing a non-empty card is an undo step.
 */
export function openAdviser(pageId: string, linkedInput?: AdviserInput) {
  if (useAdviser.getState().openedPageId === undefined) useAdviser.setState({ input: parseQuery('') });
  const { hasSaveFailed, input: ownInput } = useAdviser.getState();
  const storedState = hasSaveFailed || Object.keys(ownInput.card).length > 0 ? undefined : loadState();
  useAdviser.setState({ ...storedState, mergeKey: undefined, openedPageId: pageId });
  const { input } = useAdviser.getState();
  if (!linkedInput || createAdviseLink(linkedInput) === createAdviseLink(input)) return;
  if (Object.keys(input.card).length > 0) commitEdit(linkedInput);
  else editRoll(linkedInput);
}

/** Returns undefined for an empty `query`, and throws a RangeError for an invalid one. */
export const parseLinkedInput = (query: string) => (query ? parseQuery(query) : undefined);
