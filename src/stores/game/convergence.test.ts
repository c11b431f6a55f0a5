import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAction } from '../../engine/game/actions.ts';
import { isGameOver, getPosition } from '../../engine/game/game-state.ts';
import { getRules } from '../../engine/index.ts';
import { getOpenCategories } from '../../engine/rules/card.ts';
import { getLegalMoves } from '../../engine/rules/position.ts';
import { getPossibleScores } from '../../engine/rules/legal-scores.ts';
import { getRulesSpec } from '../../engine/rules/rules.ts';
import { createDevice, exportRecords, switchDevice } from '../../testing/devices.ts';
import { createSeats } from '../../testing/games.ts';
import { syncActiveGame } from './game-sync.ts';
import { getActiveGame } from './game.ts';
import { correctEntries, commitAction, undoLastEdit } from './moves.ts';
import { openLink, startGame } from './open-game.ts';
import { updateSettings } from '../settings.ts';
import { exportBackup } from '../../services/storage/export-backup.ts';
import { importBackup } from '../../services/storage/import-backup.ts';
import { listGames } from '../../services/storage/listing.ts';

const rules = getRules('kata');
const pickItem = (items, choice) => items[choice % items.length];

function createEntry(category, choice) {
  return { kind: 'enter', category, points: pickItem(getPossibleScores(rules, {}, category), choice).points };
}

const EDITS = {
  play(choice) {
    const { record, state } = getActiveGame();
    if (isGameOver(state)) return;
    const position = getPosition(state);
    if (record.dice === 'real')
      commitAction(createEntry(pickItem(getOpenCategories(rules, position.card), choice).id, choice));
    else commitAction(createAction(state, record.seed, pickItem(getLegalMoves(rules, position), choice)));
  },
  undo: undoLastEdit,
  correct(choice) {
    const { record, actions } = getActiveGame();
    const index = choice % actions.length;
    if (record.dice === 'real' && actions[index])
      correctEntries([{ index, entry: createEntry(actions[index].category, choice) }]);
  },
};

/** One string for each prefix relation: a copy's identity, then its entries. */
const serializeCopy = ({ id, log }) => [id, ...log.map((entry) => JSON.stringify(entry)), ''].join('|');

const anyStep = fc.record({
  deviceIndex: fc.nat(2),
  kind: fc.constantFrom('start', 'play', 'play', 'play', 'undo', 'correct', 'export', 'export', 'import', 'import'),
  choice: fc.noBias(fc.nat(9999)),
});

test('three devices converge on the same games, with no entry lost and no game duplicated', async () => {
  updateSettings({ coach: 'off' });
  let forkCount = 0;
  const property = fc.asyncProperty(fc.array(anyStep, { minLength: 40, maxLength: 60 }), async (steps) => {
    const devices = [createDevice(), createDevice(), createDevice()];
    const files = [];
    const writtenCopies = new Set();

    for (const { deviceIndex, kind, choice } of steps) {
      switchDevice(devices[deviceIndex]);
      if (kind === 'export') files.push(...(await exportBackup()).files);
      else if (kind === 'import') await (files.length > 0 && importBackup(pickItem(files, choice)));
      else {
        const { games } = await listGames();
        const isNew = games.length === 0 || (kind === 'start' && games.length < 3);
        if (isNew)
          startGame({
            rules: getRulesSpec(rules),
            seats: createSeats(1 + (choice % 2)),
            dice: choice % 4 < 2 ? 'real' : 'virtual',
          });
        else await openLink({ game: pickItem(games, choice).key });
        EDITS[isNew || kind === 'start' ? 'play' : kind](choice);
        writtenCopies.add(serializeCopy(getActiveGame().record));
        await syncActiveGame();
      }
    }

    const exports = [];
    for (const device of devices) {
      switchDevice(device);
      exports.push(...(await exportBackup()).files);
    }
    const expected = [...writtenCopies].filter(
      (copy) => ![...writtenCopies].some((other) => other !== copy && other.startsWith(copy)),
    );
    for (const device of devices) {
      switchDevice(device);
      for (const file of exports) await importBackup(file);
      expect((await exportRecords()).map(serializeCopy).sort()).toEqual(expected.toSorted((a, b) => (a < b ? -1 : 1)));
      expect((await listGames()).games).toHaveLength(expected.length);
    }
    forkCount += expected.length - new Set(expected.map((copy) => copy.split('|')[0])).size;
  });
  await fc.assert(property, { numRuns: 20 });
  expect(forkCount).toBeGreaterThan(10);
});
