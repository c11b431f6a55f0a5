// The Adviser's input and undo stack. Both are persisted as Adviser links.
import * as v from 'valibot';
import { create } from 'zustand';
import { countFilledCategories } from '../../engine/rules/card.ts';
import { getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { captureResult } from '../../services/errors.ts';
import { createAdviseLink, parseAdviseLink, type AdviserInput } from '../../services/links/advise-link.ts';
import { createId } from '../../services/storage/keys.ts';
import { updateSettings, useSettings } from '../../stores/settings.ts';
import { clearCard } from './adviser-input.ts';

const STORAGE_KEY = 'keepers.adviser';
const MAX_UNDO_DEPTH = 100;

const storedSchema = v.object({
  link: v.string(),
  undoLinks: v.array(v.string()),
  cardId: v.optional(v.string()),
  isLinkedCard: v.optional(v.boolean()),
});

interface AdviserState {
  input: AdviserInput;
  /** The same through every edit of one card. A link starts another card. */
  cardId?: string;
  /** The card came from a link, such as a drill's position, and has not been edited. */
  isLinkedCard?: boolean;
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
    const { link, undoLinks, cardId, isLinkedCard } = readStoredLinks();
    return { cardId, isLinkedCard, input: parseLink(link), undoStack: undoLinks.map(parseLink) };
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

type EditState = Pick<AdviserState, 'mergeKey' | 'isLinkedCard'>;

function saveState(
  input: AdviserInput,
  ownUndoStack: readonly AdviserInput[],
  { mergeKey, isLinkedCard }: EditState = {},
) {
  const state = useAdviser.getState();
  const undoStack = [...(state.hasSaveFailed ? [] : findOtherTabInputs(state)), ...ownUndoStack];
  const json = JSON.stringify({
    cardId: state.cardId,
    isLinkedCard,
    link: createAdviseLink(input),
    undoLinks: undoStack.map(createAdviseLink),
  });
  const { error } = captureResult(() => localStorage.setItem(STORAGE_KEY, json));
  useAdviser.setState({ input, undoStack, mergeKey, isLinkedCard, hasSaveFailed: error !== undefined });
}

/** Applies an edit of the dice or the throw count, which adds no undo step. */
export function editRoll(input: AdviserInput) {
  const { undoStack, isLinkedCard } = useAdviser.getState();
  saveState(input, undoStack, { isLinkedCard });
}

/** Applies an edit as one undo step, or extends the previous step if it has the same `mergeKey`. */
export function commitEdit(input: AdviserInput, mergeKey?: string) {
  const state = useAdviser.getState();
  const isMerged = mergeKey !== undefined && mergeKey === state.mergeKey;
  const undoStack = isMerged ? state.undoStack : [...state.undoStack, state.input].slice(-MAX_UNDO_DEPTH);
  saveState(input, undoStack, { mergeKey });
}

/** Returns the input that was taken back. */
export function undoEdit() {
  const { input, undoStack } = useAdviser.getState();
  const previous = undoStack.at(-1);
  if (!previous) return undefined;
  if (previous.rules !== input.rules) updateSettings({ adviserRules: getRulesSpec(previous.rules) });
  saveState(previous, undoStack.slice(0, -1));
  return input;
}

/** Adopts the stored state if this tab has no card yet, or if another tab has edited the same one. */
export function loadLatestState() {
  const { hasSaveFailed, cardId } = useAdviser.getState();
  const storedState = hasSaveFailed ? undefined : loadState();
  if (storedState && (cardId === undefined || cardId === storedState.cardId))
    useAdviser.setState({ ...storedState, mergeKey: undefined });
}

interface OpenOptions {
  linkedInput?: AdviserInput;
  /** The card that this history entry showed last. Its address may be older than that card. */
  shownCardId?: string;
  /** Replace the default rules and throws, unless the player's own card is under way. */
  ownRules?: Rules;
}

/** Applies the page's link to the latest state. Replacing a non-empty card is an undo step. */
export function openAdviser(pageId: string, { linkedInput, shownCardId, ownRules }: OpenOptions = {}) {
  if (useAdviser.getState().openedPageId === undefined) useAdviser.setState({ input: parseQuery('') });
  loadLatestState();
  const { input, undoStack, cardId, isLinkedCard, hasSaveFailed } = useAdviser.getState();
  const filledCount = countFilledCategories(input.rules, input.card);
  const isUnderWay = !isLinkedCard && filledCount > 0 && filledCount < input.rules.categories.length;
  const nextInput =
    linkedInput ?? (ownRules && !isUnderWay ? clearCard({ ...input, rules: ownRules, goal: undefined }) : undefined);
  const isRevisit = cardId !== undefined && cardId === shownCardId && !hasSaveFailed;
  const isReplaced = nextInput && !isRevisit && createAdviseLink(nextInput) !== createAdviseLink(input);
  useAdviser.setState({
    mergeKey: undefined,
    openedPageId: pageId,
    cardId: isReplaced || !cardId ? createId() : cardId,
  });
  if (!isReplaced) return;
  const nextUndoStack = filledCount > 0 ? [...undoStack, input].slice(-MAX_UNDO_DEPTH) : undoStack;
  saveState(nextInput, nextUndoStack, { isLinkedCard: !!linkedInput });
}

/** Returns undefined for an empty `query`, and throws a RangeError for an invalid one. */
export const parseLinkedInput = (query: string) => (query ? parseQuery(query) : undefined);
