// Finds stored games, and opens or starts the active one.
import { isGameOver } from '../../engine/game/game-state.ts';
import { OWNER_SEAT } from '../../engine/game/identity.ts';
import { createRecord, type GameOrigin, type Setup } from '../../engine/game/record.ts';
import { resolveRules } from '../../engine/rules/rules.ts';
import { isFinished } from '../../engine/statistics/summary.ts';
import { getErrorDetail, ServiceError } from '../../services/errors.ts';
import type { Challenge, PlayLink } from '../../services/links/play-link.ts';
import { parseRace, type Race } from '../../services/links/race-link.ts';
import { syncGame, findGamesWithSeed, findUnfinishedKeys } from '../../services/storage/archive.ts';
import { hasDatabase } from '../../services/storage/database.ts';
import { createId } from '../../services/storage/keys.ts';
import { resolveCopies } from '../../services/storage/merge.ts';
import type { StoredGame } from '../../services/storage/read-record.ts';
import { readSlot, readSlots, getLastPlayedKey, getTabGameKey, removeSlot } from '../../services/storage/slots.ts';
import { listTableSecrets } from '../../services/storage/table-slots.ts';
import { useSettings } from '../settings.ts';
import { saveActiveGame, setActiveGame, syncActiveGame } from './game-sync.ts';
import { useGame } from './game.ts';
import { findRaceTarget } from './race.ts';

/** How long an unresponsive database may delay a game that can be opened without it. */
const ARCHIVE_TIMEOUT_MS = 2000;

/** A younger game with an empty log may be active in another tab. */
const EMPTY_GAME_LIFETIME_MS = 24 * 60 * 60 * 1000;

/** Resolves to `fallback` if `promise` rejects or exceeds ARCHIVE_TIMEOUT_MS. */
const resolveWithFallback = <Value>(promise: Promise<Value>, fallback: Value) =>
  Promise.race([
    promise.catch(() => fallback),
    new Promise<Value>((resolve) => setTimeout(resolve, ARCHIVE_TIMEOUT_MS, fallback)),
  ]);

/** Removes the slots with an empty log that are old, or are under `abandonedKey`. */
function removeEmptyGames(abandonedKey: string | undefined) {
  const activeKey = useGame.getState().game?.key;
  for (const { key, record } of readSlots().games) {
    const isAbandoned = key === abandonedKey || Date.now() - record.startedAt > EMPTY_GAME_LIFETIME_MS;
    if (record.log.length === 0 && isAbandoned && key !== activeKey) removeSlot(key);
  }
}

/** Rejects with a coded error if the game under `key` is missing or unreadable. */
export async function findGame(key: string): Promise<StoredGame> {
  const slot = readSlot(key)?.value;
  const sync = syncGame(key);
  const game = await (slot ? resolveWithFallback(sync, { key, ...slot }) : sync).catch((cause: Error) => {
    if (getErrorDetail(cause)?.code === 'GAME_UNREADABLE') throw cause;
    throw new ServiceError({ code: 'GAME_READ_FAILED' }, { cause });
  });
  if (game === 'deleted') throw new ServiceError({ code: 'GAME_DELETED' });
  if (!game) throw new ServiceError({ code: 'GAME_NOT_FOUND' });
  return game;
}

/** The first unfinished game under `keys`. Rejects with `GAME_DELETED` if another tab has deleted this tab's game. */
async function findFirstUnfinishedGame(keys: readonly (string | undefined)[]) {
  for (const key of new Set(keys.filter((candidate) => candidate !== undefined))) {
    const game = await findGame(key).catch((error: unknown) => {
      if (key === getTabGameKey() && getErrorDetail(error)?.code === 'GAME_DELETED') throw error;
      // A game that cannot be opened is reported in History.
      return undefined;
    });
    // An unfinished shared game is a fork, which opens only from My games.
    if (game && !isGameOver(game.state) && !game.record.isShared) return game;
  }
  return undefined;
}

/** This tab's game, or else the last one opened, or else the latest in a slot, or else the latest in the archive. */
async function findUnfinishedGame() {
  const slots = readSlots().games.filter(({ record }) => record.log.length > 0);
  const slotKeys = slots.sort((a, b) => b.record.updatedAt - a.record.updatedAt).map(({ key }) => key);
  const keys = [getTabGameKey(), useGame.getState().game?.key, getLastPlayedKey(), ...slotKeys];
  // A killed browser can lose its latest writes to localStorage.
  return (
    (await findFirstUnfinishedGame(keys)) ??
    findFirstUnfinishedGame(await resolveWithFallback(findUnfinishedKeys(), []))
  );
}

const findSummariesWithSeed = (seed: number) => resolveWithFallback(findGamesWithSeed(seed), []);

/** The readable games on `seed`. The slots are included in case the archive fails. */
async function loadGamesWithSeed(seed: number) {
  const summaries = await findSummariesWithSeed(seed);
  const results = await Promise.allSettled(summaries.map(({ key }) => findGame(key)));
  const games = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  const slots = readSlots().games.filter(({ record }) => record.seed === seed && record.dice === 'virtual');
  return [...new Map([...slots, ...games].map((game) => [game.key, game])).values()];
}

/** The unfinished game that `challenge` has already started on this device. */
async function findStartedChallenge({ rules, seed, target }: Challenge) {
  if (seed === undefined) return undefined;
  const games = await findSummariesWithSeed(seed);
  const started = games.find(
    (game) =>
      !isFinished(game) &&
      game.players.length === 1 &&
      resolveRules(game.rules) === resolveRules(rules) &&
      (target === undefined || target === game.target),
  );
  return started && findGame(started.key);
}

/** The stored game that `link` resumes, if any. */
async function findLinkedGame({ game: key, challenge }: PlayLink) {
  if (key !== undefined) return findGame(key);
  return challenge ? findStartedChallenge(challenge) : findUnfinishedGame();
}

export const generateSeed = () => crypto.getRandomValues(new Uint32Array(1))[0]!;

/** The previous game stays in storage unless its log is empty. */
export function startGame(setup: Setup, { seed, daily, target, start }: Partial<GameOrigin> = {}) {
  const previousKey = useGame.getState().game?.key;
  const record = createRecord(setup, {
    id: createId(),
    startedAt: Date.now(),
    seed: seed ?? generateSeed(),
    daily,
    target,
    start,
  });
  saveActiveGame(record.id, record);
  removeEmptyGames(previousKey);
  // The sync sets `replayed` if the archive has another game with this seed.
  if (seed !== undefined) void syncActiveGame();
}

/** Opens the game of `race`. Returns `race` instead if it is a reply to someone else. */
export async function openRace(race: Race, signal?: AbortSignal, isClaimed?: boolean) {
  const target = findRaceTarget(race, await loadGamesWithSeed(race.seed), isClaimed);
  if (signal?.aborted) return undefined;
  if ('foreignRace' in target) return race;
  if ('game' in target) setActiveGame(target.game.key, target.game.record);
  else saveActiveGame(target.key, target.record);
  void syncActiveGame();
  return undefined;
}

/** Whether the bare site opens on Play: this device has played before, and has no game to resume. */
export const shouldOpenHome = async () =>
  !(await findUnfinishedGame()) &&
  (getLastPlayedKey() !== undefined || listTableSecrets().length > 0 || resolveWithFallback(hasDatabase(), false));

/** Opens the game that `link` names. A link that names none resumes an unfinished game, or starts one. */
export async function openLink(link: PlayLink, signal?: AbortSignal): Promise<Race | void> {
  const { challenge } = link;
  if (challenge?.race) return openRace(parseRace(challenge), signal);
  const game = await findLinkedGame(link);
  if (signal?.aborted) return;
  if (game) {
    // Another tab may have written the slot while the archive was awaited.
    const slot = readSlot(game.key)?.value;
    setActiveGame(game.key, resolveCopies(slot ? [game, { ...game, ...slot }] : [game])[0]!.record);
  } else if (challenge) startGame({ rules: challenge.rules, seats: [OWNER_SEAT], dice: 'virtual' }, challenge);
  else startGame(useSettings.getState().setup);
}
