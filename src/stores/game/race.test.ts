import { expect, test } from 'vitest';
import { computeFinalScores, isGameOver } from '../../engine/game/game-state.ts';
import { parseRecord } from '../../engine/game/parse-record.ts';
import { getRules } from '../../engine/rules/rules.ts';
import { parsePlayLink } from '../../services/links/play-link.ts';
import { deleteGame } from '../../services/storage/archive.ts';
import { importBackup } from '../../services/storage/import-backup.ts';
import { listGames } from '../../services/storage/listing.ts';
import { createBackupFile, createDevice, exportRecords, switchDevice } from '../../testing/devices.ts';
import { createScore, generateRandomGame } from '../../testing/games.ts';
import { syncActiveGame } from './game-sync.ts';
import { getActiveGame } from './game.ts';
import { commitAction, throwDice, undoLastEdit } from './moves.ts';
import { openLink } from './open-game.ts';
import { listOpponentRecords } from '../../features/progress/opponents.ts';
import { getCardState } from '../../features/play/race/race-card.ts';
import { addRaceResults, getPlayerResults } from '../../engine/statistics/results.ts';
import { createInvitationLink, createReplyLink } from './race.ts';

const kata = getRules('kata');
const sentRecord = { ...generateRandomGame(kata, 5), seats: [{ name: 'Ada' }] };
const invitation = createInvitationLink(sentRecord, 'Ada');

async function openRaceLink(link) {
  await openLink(parsePlayLink(link.split('?')[1]));
  await syncActiveGame();
}

function playRound() {
  throwDice();
  commitAction(createScore(kata.categories[getActiveGame().state.round - 1].id));
}

async function readStatistics() {
  const { games } = await listGames();
  const results = getPlayerResults(games);
  return { scoreCount: results.length, opponents: listOpponentRecords(addRaceResults(results, games)) };
}

test('a round of the challenger is visible only while the player has scored it', async () => {
  switchDevice();
  await openRaceLink(invitation);
  const countVisibleRounds = () => Object.keys(getCardState(getActiveGame()).sheets[1].card).length;
  expect(getActiveGame().record.target).toBe(computeFinalScores(parseRecord(sentRecord).state)[0]);
  expect(countVisibleRounds()).toBe(0);
  playRound();
  expect(countVisibleRounds()).toBe(1);
  undoLastEdit();
  expect(countVisibleRounds()).toBe(0);
});

test('each race counts once for both players, and the sent score counts once', async () => {
  const replies = [];
  let friendOutcome;
  for (const name of ['Bo', 'Cy']) {
    switchDevice();
    await openRaceLink(invitation);
    while (!isGameOver(getActiveGame().state)) playRound();
    await syncActiveGame();
    replies.push(createReplyLink(getActiveGame().record, name));
    for (const link of [invitation, replies.at(-1)]) await openRaceLink(link);
    expect(await exportRecords()).toHaveLength(1);
    [friendOutcome] = (await readStatistics()).opponents;
    expect(friendOutcome.winCount + friendOutcome.lossCount).toBe(1);
  }

  switchDevice();
  await openRaceLink(replies[0]);
  const secondDeviceRecords = await exportRecords();

  switchDevice(createDevice());
  await importBackup(createBackupFile(sentRecord));
  for (const link of [invitation, ...replies, ...replies]) await openRaceLink(link);
  undoLastEdit();
  expect(isGameOver(getActiveGame().state)).toBe(true);
  await importBackup(createBackupFile(...secondDeviceRecords));
  expect(await exportRecords()).toHaveLength(3);
  const { scoreCount, opponents } = await readStatistics();
  expect(scoreCount).toBe(1);
  const outcome = { winCount: friendOutcome.lossCount, lossCount: friendOutcome.winCount };
  expect(opponents.toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject([
    { name: 'Bo', ...outcome },
    { name: 'Cy', ...outcome },
  ]);
});

async function playRace() {
  await openRaceLink(invitation);
  while (!isGameOver(getActiveGame().state)) playRound();
  await syncActiveGame();
  return getActiveGame().record;
}

test('an invitation that was played on two devices counts once after an import', async () => {
  switchDevice();
  const firstRecord = await playRace();
  switchDevice();
  await playRace();
  await importBackup(createBackupFile(firstRecord));
  const { scoreCount, opponents } = await readStatistics();
  expect([scoreCount, opponents[0].winCount + opponents[0].lossCount]).toEqual([1, 1]);
});

test('a race on replayed dice counts as a result, though not as a score', async () => {
  switchDevice();
  const record = await playRace();
  switchDevice();
  await importBackup(createBackupFile({ ...record, replayed: true }));
  expect(await readStatistics()).toMatchObject({ scoreCount: 0, opponents: [{ name: 'Ada' }] });
});

test('a deleted reply opens again from its link', async () => {
  switchDevice();
  const reply = createReplyLink(await playRace(), 'Bo');
  switchDevice();
  await openRaceLink(reply);
  await deleteGame(getActiveGame().key);
  await openRaceLink(reply);
  expect(await exportRecords()).toMatchObject([{ isReply: true }]);
});

test('a record is rejected if its challenger threw other dice', () => {
  const challenger = { name: 'Bo', log: generateRandomGame(kata, 6).log };
  expect(() => parseRecord({ ...sentRecord, challenger })).toThrow('does not follow from seed');
});
