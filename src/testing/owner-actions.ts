// What a player does with games and links, through the stores.
import { createAction } from '../engine/game/actions.ts';
import { getPosition, isGameOver } from '../engine/game/game-state.ts';
import { getLegalMoves } from '../engine/rules/position.ts';
import { addRaceResults, getPlayerResults } from '../engine/statistics/results.ts';
import { listOpponentRecords } from '../features/history/opponents.ts';
import { parsePlayLink } from '../services/links/play-link.ts';
import { exportBackup } from '../services/storage/export-backup.ts';
import { syncActiveGame } from '../stores/game/game-sync.ts';
import { getActiveGame } from '../stores/game/game.ts';
import { commitAction } from '../stores/game/moves.ts';
import { openLink } from '../stores/game/open-game.ts';
import { importGames } from '../stores/import-games.ts';
import { getOwner } from '../stores/owner.ts';
import { loadListing } from '../stores/query-client.ts';

/** Resolves to the race if `link` is a reply to someone else. */
export async function followLink(link: string) {
  const foreignRace = await openLink(parsePlayLink(link.split('?')[1]!));
  await syncActiveGame();
  return foreignRace;
}

/** Plays up to `roundCount` rounds of one throw each, in which `choice` selects the category. Resolves to the record. */
export async function playRounds(roundCount = Infinity, choice = 0) {
  const endRound = getActiveGame().state.round + roundCount;
  for (
    let { record, state } = getActiveGame();
    !isGameOver(state) && state.round < endRound;
    { record, state } = getActiveGame()
  ) {
    const moves = getLegalMoves(state.rules, getPosition(state));
    const scores = moves.filter(({ kind }) => kind === 'score');
    commitAction(createAction(state, record.seed, scores[choice % scores.length] ?? moves[0]!));
    // The archive marks a replay at the first action.
    if (record.log.length === 0) await syncActiveGame();
  }
  await syncActiveGame();
  return getActiveGame().record;
}

export const exportFile = async () => (await exportBackup(getOwner())).files[0]!;

export const importFile = (file: Blob) => importGames(file);

export async function readStatistics() {
  const { games } = await loadListing();
  const results = getPlayerResults(games);
  return { games, results, opponents: listOpponentRecords(addRaceResults(results, games)) };
}
