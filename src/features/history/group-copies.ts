import type { GameSummary } from '../../engine/statistics/summary.ts';

const getResultKey = ({ seed, variantKey, players }: GameSummary) =>
  `${seed} ${variantKey} ${players.map(({ categoryPoints }) => categoryPoints).join(' ')}`;

/** Pairs each game with the copies of it that hold friends' results. A copy whose game is not in `games` stands alone. */
export function groupCopies(games: readonly GameSummary[]) {
  const originals = new Map(games.filter(({ isReply }) => !isReply).map((game) => [getResultKey(game), game]));
  const groups = Map.groupBy(games, (game) => (game.isReply && originals.get(getResultKey(game))) || game);
  return [...groups].map(([game, members]) => ({ game, copies: members.filter((member) => member !== game) }));
}
