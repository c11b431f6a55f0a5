// Which games count, and for whom. It depends on the stored games alone, so devices with the same games agree.
import { createNameId, OWNER_ID } from '../game/identity.ts';
import { isFinished, type GameSummary } from './summary.ts';

/** Orders by `getTime`, with undefined last. No tie is left to the order of `games` or to a device's own keys. */
const sortByTime = (games: readonly GameSummary[], getTime: (game: GameSummary) => number | undefined) =>
  games.toSorted(
    (a, b) =>
      (getTime(a) ?? Infinity) - (getTime(b) ?? Infinity) ||
      a.updatedAt - b.updatedAt ||
      (serializeResult(a) < serializeResult(b) ? -1 : 1),
  );

const serializeResult = ({ id, logLength, players, challenger }: GameSummary) =>
  JSON.stringify([
    id,
    logLength,
    players.map(({ score, categoryPoints }) => [score, categoryPoints]),
    challenger && [Boolean(challenger.replayed), challenger.score, challenger.id, challenger.name],
  ]);

/** Equal for the solo games on the same dice. */
const getDiceKey = ({ id, isReal, players, seed, rules }: GameSummary) =>
  isReal || players.length > 1 ? id : `${seed} ${rules.id}`;

/** `replayed` knows of attempts that have been deleted, and does not depend on a clock, so it comes before the times. */
function findFirstAttempt(attempts: readonly GameSummary[]) {
  const sortedAttempts = sortByTime(attempts, ({ playedAt }) => playedAt);
  const earliest = sortedAttempts[0]!;
  // In a record without `playedOn`, a later attempt may have set the flag.
  const isFlagUnreliable = attempts.length > 1 && earliest.playedOn === undefined;
  return sortedAttempts.find(({ replayed }) => !replayed) ?? (isFlagUnreliable ? earliest : undefined);
}

/** Credits the owner with the seat that has the first of `ownerIds`, unless they have another seat in that game. */
function identifyOwner(players: GameSummary['players'], ownerIds: readonly string[]) {
  const ownerId = ownerIds.find((id) => players.some((player) => player.id === id));
  const index = players.findIndex(({ id }) => id === ownerId);
  if (index < 0 || players.some(({ id }) => id === OWNER_ID)) return players;
  return players.with(index, { ...players[index]!, id: OWNER_ID });
}

/**
 * Returns `games` with each one's `exclusion`. Of a fork the continuation that ended first counts, and of the games on
 * one set of dice the first attempt. `ownerIds` are the other ids under which the owner has played.
 */
export function assessGames(games: readonly GameSummary[], ownerIds: readonly string[] = []): GameSummary[] {
  const continuations = new Set(
    [...Map.groupBy(games, ({ id }) => id).values()].map(
      (forks) =>
        // A shared table stores its result under the game's id, and the turns that it has overridden under other keys.
        forks.find((game) => game.isShared && game.key === game.id && isFinished(game)) ??
        sortByTime(forks, ({ finishedAt }) => finishedAt)[0]!,
    ),
  );
  const attempts = [...continuations].filter(({ isUnranked, isReply }) => !isUnranked && !isReply);
  const firstAttempts = new Set([...Map.groupBy(attempts, getDiceKey).values()].map(findFirstAttempt));
  const findExclusion = (game: GameSummary) => {
    if (!continuations.has(game)) return 'fork';
    if (game.isUnranked) return 'unranked';
    if (game.isReply) return game.replayed ? 'replay' : 'copy';
    return firstAttempts.has(game) ? undefined : 'replay';
  };
  return games.map((game) => {
    const players = identifyOwner(game.players, ownerIds);
    return {
      ...game,
      players,
      exclusion: findExclusion(game),
      helped: game.helped || players.some(({ id, helped }) => id === OWNER_ID && helped),
    };
  });
}

/** The finished games whose scores count. `games` come from `assessGames`. */
export const selectRankedGames = (games: readonly GameSummary[]) =>
  games.filter((game) => isFinished(game) && !game.exclusion);

/** The finished races that count as a result: neither player knew the dice, and each pair counts once on one seed. */
export function selectRankedRaces(games: readonly GameSummary[]) {
  const races = games.filter(
    (game) => game.challenger && !game.challenger.replayed && isFinished(game) && (game.exclusion ?? 'copy') === 'copy',
  );
  const racesByPair = Map.groupBy(races, (game) => `${getDiceKey(game)} ${game.challenger!.id}`);
  return [...racesByPair.values()].map((copies) => sortByTime(copies, ({ finishedAt }) => finishedAt)[0]!);
}

/** The person who last played as `name`, if any. `games` are newest first. */
export function findPersonId(games: readonly GameSummary[], name: string) {
  const nameId = createNameId(name);
  const hasName = (player: GameSummary['players'][number]) => !player.bot && createNameId(player.name) === nameId;
  return games.find(({ players }) => players.some(hasName))?.players.find(hasName)!.id;
}
