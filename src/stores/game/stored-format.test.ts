import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isValidPuzzle, readAttempts, readSets } from '../../features/improve/practice/practice-events.ts';
import { importBackup } from '../../services/storage/import-backup.ts';
import { listGames } from '../../services/storage/listing.ts';
import { listSavedRules } from '../../services/storage/saved-rules.ts';
import { exportRecords, switchDevice } from '../../testing/devices.ts';
import { importFile, readStatistics } from '../../testing/owner-actions.ts';
import { createMockRelay } from '../../testing/mock-relay.ts';
import { getOwnerName } from '../owner.ts';

test('ids, dates and the owner open whole', async () => {
  const text = readFileSync('fixtures/stored/v2/identities.json', 'utf8');
  switchDevice();
  await importFile(new Blob([text]));
  expect(new Set(await exportRecords())).toEqual(new Set(JSON.parse(text).games));
  const { results, opponents } = await readStatistics();
  expect(getOwnerName()).toBe('Ada L');
  expect(results).toMatchObject([{ id: 'owner', game: { playedOn: '2027-01-08' } }]);
  expect(opponents).toMatchObject([{ name: 'Bo' }]);
});

test('the optional parts of format 2 open whole', async () => {
  const text = readFileSync('fixtures/stored/v2/optional-parts.json', 'utf8');
  switchDevice();
  await importBackup(new Blob([text]));
  expect(new Set(await exportRecords())).toEqual(new Set(JSON.parse(text).games));

  const { games } = await listGames();
  expect(games.find(({ id }) => id === 'seats').players).toMatchObject([
    { name: '', number: 1, score: 3 },
    { name: 'Bo', score: 8 },
    { name: 'Cy', score: 18 },
  ]);
  expect(games.find(({ round, isUnranked }) => round && isUnranked).players).toMatchObject([{ score: 77 }]);
  expect(games.flatMap(({ challenger }) => challenger?.name ?? []).sort()).toEqual(['Ada', 'Bo']);
  expect(await listSavedRules()).toMatchObject([{ name: 'Cabin', rules: { order: 'upper-first' } }]);
  const [[set], [attempt]] = [await readSets(), await readAttempts()];
  expect([...set.puzzles, attempt.puzzle].map(isValidPuzzle)).toEqual([true, true]);
});

test('a finished game of a shared table opens whole', async () => {
  const text = readFileSync('fixtures/stored/v2/shared-game.json', 'utf8');
  switchDevice();
  await importFile(new Blob([text]));
  expect(await exportRecords()).toEqual(JSON.parse(text).games);
  expect((await readStatistics()).results).toMatchObject([
    { name: 'Ada', id: 'link:a' },
    { name: 'Bo', id: 'owner', game: { isShared: true, helped: true } },
  ]);
});

test("a table's slot opens whole", () => {
  const text = readFileSync('fixtures/stored/v2/table-slot.json', 'utf8');
  const { table, notice } = JSON.parse(text);
  const device = createMockRelay().addDevice('b', { readSlot: () => text });
  expect(device.getState()).toEqual({ table, notice, isUndelivered: true, isUnsaved: false });
  expect(device.showGame((game) => game)).toMatchObject({
    state: { round: 1, player: 1, throws: [{ held: [] }] },
    record: { held: [0, 2] },
    table: { ownPlayers: [1], tally: { gameCount: 2 } },
  });
  const { games } = JSON.parse(readFileSync('fixtures/stored/v2/shared-game.json', 'utf8'));
  expect(device.showGame(({ record }) => record, 0)).toEqual(games[0]);
});
