import { beforeEach, expect, test } from 'vitest';
import { computeFinalScores, isGameOver } from '../../engine/game/game-state.ts';
import { parseRecord } from '../../engine/game/parse-record.ts';
import { getRules } from '../../engine/rules/rules.ts';
import { groupCopies } from '../../features/history/group-copies.ts';
import { getCardState } from '../../features/play/race/race-card.ts';
import { deleteGame } from '../../services/storage/archive.ts';
import { importBackup } from '../../services/storage/import-backup.ts';
import { createBackupFile, createDevice, exportRecords, switchDevice } from '../../testing/devices.ts';
import { generateRandomGame } from '../../testing/games.ts';
import { exportFile, followLink, importFile, playRounds, readStatistics } from '../../testing/owner-actions.ts';
import { renameOwner } from '../owner.ts';
import { getActiveGame } from './game.ts';
import { undoLastEdit } from './moves.ts';
import { openRace } from './open-game.ts';
import { createInvitationLink, createReplyLink } from './race.ts';

const DAILY_LINK = '#/play?rules=kata&daily=2027-03-01';

let senderDevice, sentRecord, invitation;

beforeEach(async () => {
  switchDevice((senderDevice = createDevice()));
  renameOwner('Ada', '');
  await followLink(DAILY_LINK);
  sentRecord = await playRounds(Infinity, 1);
  invitation = createInvitationLink(sentRecord, 'Ada');
  switchDevice();
});

async function playRace() {
  await followLink(invitation);
  return playRounds();
}

const countRaces = ({ winCount, lossCount, tieCount }) => winCount + lossCount + tieCount;

test('a round of the challenger is visible only while the player has scored it', async () => {
  await followLink(invitation);
  const countVisibleRounds = () => Object.keys(getCardState(getActiveGame()).sheets[1].card).length;
  expect(getActiveGame().record.target).toBe(computeFinalScores(parseRecord(sentRecord).state)[0]);
  expect(countVisibleRounds()).toBe(0);
  await playRounds(1);
  expect(countVisibleRounds()).toBe(1);
  undoLastEdit();
  expect(countVisibleRounds()).toBe(0);
});

test('each race counts once for both players, and the sent game counts and is listed once', async () => {
  const replies = [];
  let friendOutcome;
  // One friend has the sender's name.
  for (const name of ['Ada', 'Cy']) {
    switchDevice();
    replies.push(createReplyLink(await playRace(), name));
    for (const link of [invitation, replies.at(-1)]) await followLink(link);
    expect(await exportRecords()).toHaveLength(1);
    [friendOutcome] = (await readStatistics()).opponents;
    expect(friendOutcome.winCount + friendOutcome.lossCount).toBe(1);
  }

  switchDevice(senderDevice);
  const firstFile = await exportFile();
  switchDevice();
  await importFile(firstFile);
  await followLink(replies[0]);
  const secondFile = await exportFile();

  switchDevice(senderDevice);
  for (const link of [invitation, ...replies, ...replies]) await followLink(link);
  undoLastEdit();
  expect(isGameOver(getActiveGame().state)).toBe(true);
  await importFile(secondFile);
  const { games, results, opponents } = await readStatistics();
  expect(groupCopies(games)).toMatchObject([{ game: { id: sentRecord.id }, copies: { length: 2 } }]);
  expect(results).toHaveLength(1);
  const outcome = { winCount: friendOutcome.lossCount, lossCount: friendOutcome.winCount };
  expect(opponents.toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject([
    { name: 'Ada', ...outcome },
    { name: 'Cy', ...outcome },
  ]);
});

test('an invitation that was played on two devices counts once after an import', async () => {
  const firstRecord = await playRace();
  switchDevice();
  await playRace();
  await importBackup(createBackupFile(firstRecord));
  const { results, opponents } = await readStatistics();
  expect([results.length, ...opponents.map(countRaces)]).toEqual([1, 1]);
});

test('the owner’s invitation opens their game after a rename, and never challenges them', async () => {
  switchDevice(senderDevice);
  renameOwner('Ada L', 'Ada');
  await followLink(invitation);
  expect(getActiveGame().record).toEqual(sentRecord);
  await deleteGame(sentRecord.id);
  await expect(followLink(invitation)).rejects.toThrow('GAME_ON_OTHER_DEVICE');
});

test.each([
  { flags: { helped: true }, raceCounts: [1] },
  { flags: { replayed: true }, raceCounts: [] },
])('a reply tells of $flags', async ({ flags, raceCounts }) => {
  const reply = createReplyLink({ ...(await playRace()), ...flags }, 'Bo');
  switchDevice(senderDevice);
  await followLink(reply);
  expect(getActiveGame().record.challenger).toMatchObject(flags);
  expect((await readStatistics()).opponents.map(countRaces)).toEqual(raceCounts);
});

test('two friends who have both played the daily game compare it without a replay', async () => {
  await followLink(DAILY_LINK);
  const ownRecord = await playRounds();
  await followLink(invitation);
  const { record } = getActiveGame();
  expect(record).toMatchObject({ log: ownRecord.log, challenger: { name: 'Ada', log: sentRecord.log } });
  const { results, opponents } = await readStatistics();
  expect([results.length, ...opponents.map(countRaces)]).toEqual([1, 1]);

  const reply = createReplyLink(record, 'Bo');
  switchDevice(senderDevice);
  await followLink(reply);
  expect((await readStatistics()).opponents).toMatchObject([{ name: 'Bo', winCount: opponents[0].lossCount }]);
});

test('a reply to someone else stores nothing, unless the owner claims it', async () => {
  const reply = createReplyLink(await playRace(), 'Bo');
  switchDevice();
  const race = await followLink(reply);
  expect(race).toMatchObject({ sender: { name: 'Bo' }, reply: { recipient: { name: 'Ada' } } });
  expect(await exportRecords()).toEqual([]);
  await openRace(race, undefined, true);
  expect(await exportRecords()).toMatchObject([{ isReply: true, log: sentRecord.log }]);
});

test('a reply counts though the sender has since replayed the dice with the same moves', async () => {
  const reply = createReplyLink(await playRace(), 'Bo');
  switchDevice(senderDevice);
  await importBackup(createBackupFile({ ...sentRecord, id: '0', replayed: true }));
  await followLink(reply);
  expect((await readStatistics()).opponents.map(countRaces)).toEqual([1]);
});

test('a deleted reply opens again from its link', async () => {
  const reply = createReplyLink(await playRace(), 'Bo');
  switchDevice(senderDevice);
  await followLink(reply);
  await deleteGame(getActiveGame().key);
  await followLink(reply);
  expect((await exportRecords()).filter(({ isReply }) => isReply)).toHaveLength(1);
});

test('a record is rejected if its challenger threw other dice', () => {
  const challenger = { name: 'Bo', log: generateRandomGame(getRules('kata'), 6).log };
  expect(() => parseRecord({ ...sentRecord, challenger })).toThrow('does not follow from seed');
});
