import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isGameOver } from '../../engine/game/game-state.ts';
import { getActions } from '../../engine/game/log.ts';
import { parseRecord } from '../../engine/game/parse-record.ts';
import { replayActions } from '../../engine/game/replay.ts';
import { serializeCanonically } from '../../engine/serialize.ts';
import {
  claimSeat,
  createRematch,
  findEmptySeatIndex,
  findFreeSeatIndex,
  startTableGame,
} from '../../engine/table/table-edits.ts';
import { getTableRecord } from '../../engine/table/table-record.ts';
import { isOwnSeat, mergeTables } from '../../engine/table/table.ts';
import { createMockRelay, createTestLobby, playMove } from '../../testing/mock-relay.ts';
import { getActiveBotLevel, isLocalTurn, useGame } from '../game/game.ts';
import { correctEntries, undoLastEdit } from '../game/moves.ts';

const SEED = Number(process.env.TABLE_SEED ?? 63);
const RUN_COUNT = Number(process.env.TABLE_RUN_COUNT ?? 25);

const getSeat = ({ session: { deviceId } }) => ({ name: deviceId, id: `link:${deviceId}` });
const isOver = (game) => isGameOver(getTableRecord(game).state);
const listOpenGames = (device) =>
  device.getState().table.games.filter((game) => game.setup.seatIndices && !isOver(game));
const waitForArchive = () => new Promise((resolve) => setImmediate(resolve));

/** Identifies each complete turn of a person in `record`. */
function listTurns(record, firstPlayer = 0) {
  const states = replayActions(record);
  return getActions(record.log).flatMap((action, index) => {
    const { seats, player, round, dice } = states[index];
    return action.kind === 'throw' || seats[player].bot
      ? []
      : [record.id, firstPlayer + player, round, action.category, action.points, action.dice ?? dice].join(' ');
  });
}

/** As `listTurns`, from the own logs of the seats that differ from those of `otherGame`. */
const listSeatTurns = ({ setup, seats }, otherGame) =>
  setup.seatIndices.flatMap((seatIndex, player) => {
    const seat = seats[seatIndex];
    return seat === otherGame.seats[seatIndex] ? [] : listTurns({ ...setup, seats: [seat], log: seat.log }, player);
  });

function createSimulation(dice, seed) {
  const relay = createMockRelay();
  const devices = ['a', 'b', 'c', 'd'].map((deviceId) => relay.addDevice(deviceId));
  const [host] = devices;
  /** The device that wrote each turn that has not been undone or corrected. */
  const writers = new Map();
  const lastWrites = new Map();
  let time = 1;

  function trackWrite(device, runCommand) {
    const { table } = device.getState();
    runCommand();
    if (device.getState().table === table) return false;
    expect(device.getState().isUndelivered).toBe(true);
    lastWrites.set(device, device.getState().table);
    return true;
  }

  const editGame = (device, edit, gameIndex?) =>
    device.getGame() && trackWrite(device, () => device.session.editGame(edit, gameIndex));

  /** Runs `runCommand` on the oldest game of `device` that it changes. Returns whether there is one. */
  const runInGame = (device, runCommand) =>
    listOpenGames(device).some((game) => {
      if (!trackWrite(device, () => device.showGame(runCommand, game.index))) return false;
      const nextGame = device.getState().table.games.find(({ index }) => index === game.index);
      const [previousTurns, turns] = [listSeatTurns(game, nextGame), listSeatTurns(nextGame, game)];
      for (const turn of previousTurns) if (!turns.includes(turn)) writers.delete(turn);
      for (const turn of turns) if (!previousTurns.includes(turn)) writers.set(turn, device);
      return true;
    });

  function claimPlayer(device, choice, changes) {
    const [game] = listOpenGames(device);
    const seatIndex = game?.setup.seatIndices[choice % game.setup.seatIndices.length];
    if (game && !game.seats[seatIndex].bot && !isOwnSeat(game.seats[seatIndex], device.session.deviceId))
      editGame(device, (latest) => claimSeat(latest, seatIndex, device.session.deviceId, changes), game.index);
  }

  const makeMove = (device, choice) =>
    runInGame(device, (game) => {
      if (!isLocalTurn(game) && !(getActiveBotLevel(game) && game.table.ownPlayers.length > 0)) return;
      playMove(choice);
      expect(useGame.getState().actionError).toBeUndefined();
    });

  /** The first of `devices` from `device` on for which `runCommand` returns true. */
  const findDevice = (device, runCommand) =>
    [...devices, ...devices].slice(devices.indexOf(device)).slice(0, devices.length).find(runCommand);

  const commands = {
    join: (device) =>
      editGame(device, (game) =>
        findFreeSeatIndex(game) < 0 || game.seats.some((seat) => isOwnSeat(seat, device.session.deviceId))
          ? game
          : claimSeat(game, findFreeSeatIndex(game), device.session.deviceId, getSeat(device)),
      ),
    addSeat: (_device, choice) =>
      editGame(host, (game) => {
        const changes = [{ status: 'open' }, { name: 'guest' }, { bot: 'easy' }][choice % (dice === 'real' ? 2 : 3)];
        return findEmptySeatIndex(game) < 0 ? game : claimSeat(game, findEmptySeatIndex(game), 'a', changes);
      }),
    start: () => editGame(host, (game) => startTableGame(game, time++)),
    move: (device, choice) => findDevice(device, (other) => makeMove(other, choice)),
    undo: (device) => findDevice(device, (other) => runInGame(other, undoLastEdit)),
    /** The next player moves, and the undo is made before that move arrives. */
    crossUndo(device, choice) {
      const mover = commands.move(device, choice);
      relay.deliverAll();
      findDevice(device, (other) => other !== mover && makeMove(other, choice));
      if (mover) runInGame(mover, undoLastEdit);
    },
    correct: (device, choice) =>
      runInGame(device, ({ actions, states, state, table }) => {
        const index = choice % actions.length;
        if (actions[index]?.kind !== 'enter' || !table.editablePlayers.includes(states[index].player)) return;
        const { id } = state.rules.categories[choice % state.rules.categories.length];
        correctEntries([{ index, entry: { kind: 'enter', category: id, points: 0 } }]);
      }),
    takeOver: (device, choice) => claimPlayer(device, choice, choice % 5 ? getSeat(device) : {}),
    goOnWithout: (device, choice) => claimPlayer(device, choice, { status: 'absent', wasAbsent: true }),
    comeBack(device) {
      const [game] = listOpenGames(device);
      const player = game?.setup.seatIndices.findIndex((seatIndex) => game.seats[seatIndex].status === 'absent');
      if (player >= 0) claimPlayer(device, player, getSeat(device));
    },
    /** The others get ahead of a player, who then comes back. */
    sitOut(device, choice) {
      commands.goOnWithout(device, choice);
      for (let moveIndex = 0; moveIndex < 6; moveIndex++) {
        relay.deliverAll();
        commands.move(device, choice + moveIndex);
      }
      commands.comeBack(devices[choice % devices.length]);
    },
    rematch: (device) =>
      editGame(device, (game) =>
        game.setup.seatIndices && isOver(game) ? createRematch(game, getTableRecord(game).state, time++) : game,
      ),
    /** The connected devices play on, taking over any seat that holds them up, and start a rematch. */
    finishWithoutOffline(device, choice) {
      if (!device.isOnline()) return;
      finishGames(
        device,
        devices.filter((other) => other.isOnline()),
        choice,
      );
      commands.rematch(device);
    },
    deliver: (_device, choice) => relay.deliverMessage(choice),
    duplicate: (_device, choice) => relay.deliverMessage(choice, true),
    deliverAll: () => relay.deliverAll(),
    toggleConnection: (device) => device.setOnline(!device.isOnline()),
    reload: (device) => device.reload(),
    /** The broker restarts with no data. */
    wipeRelay() {
      relay.retainedTexts.clear();
      for (const device of devices) device.setOnline(device.isOnline());
    },
  };

  function finishGames(device, players, choice) {
    for (relay.deliverAll(); listOpenGames(device).length > 0; relay.deliverAll()) {
      let hasMoved = false;
      for (const player of players) while (makeMove(player, choice++)) hasMoved = true;
      if (hasMoved) continue;
      const [game] = listOpenGames(device);
      const { state } = getTableRecord(game);
      const player = state.seats[state.player].bot ? state.seats.findIndex(({ bot }) => !bot) : state.player;
      const { table } = device.getState();
      claimPlayer(device, player, {});
      expect(device.getState().table, 'no device can move').not.toBe(table);
    }
  }

  function expectTruthfulDelivery() {
    for (const [device, table] of lastWrites) {
      if (device.getState().isUndelivered) continue;
      expect(mergeTables(relay.receivedTable, table)).toEqual(relay.receivedTable);
      lastWrites.delete(device);
    }
  }

  editGame({ ...host, getGame: () => true }, () => createTestLobby(getSeat(host), { dice, seed }));
  lastWrites.clear();
  relay.deliverAll();
  return { relay, devices, writers, commands, finishGames, expectTruthfulDelivery };
}

const createStepsArbitrary = (weights: Record<string, number>, maxLength: number) =>
  fc.array(
    fc.tuple(
      fc.oneof(...Object.entries(weights).map(([name, weight]) => ({ arbitrary: fc.constant(name), weight }))),
      fc.nat(3),
      fc.nat(999),
    ),
    { maxLength, size: 'max' },
  );

const NETWORK_WEIGHTS = { deliver: 12, duplicate: 3, deliverAll: 16, toggleConnection: 5, reload: 3, wipeRelay: 1 };
const PLAY_WEIGHTS = { move: 50, undo: 4, crossUndo: 5, correct: 4, join: 2, rematch: 4, finishWithoutOffline: 1 };
const scenarioArbitrary = fc.record({
  dice: fc.constantFrom('virtual', 'virtual', 'real'),
  seed: fc.nat(),
  lobbySteps: createStepsArbitrary({ ...NETWORK_WEIGHTS, join: 40, addSeat: 8 }, 12),
  steps: createStepsArbitrary(
    { ...NETWORK_WEIGHTS, ...PLAY_WEIGHTS, takeOver: 3, goOnWithout: 3, comeBack: 3, sitOut: 2 },
    120,
  ),
});

/** Resolves to the simulation once its steps have run, every device has reconnected and every game has ended. */
async function runScenario({ dice, seed, lobbySteps, steps }, afterStep = (_devices) => {}) {
  const simulation = createSimulation(dice, seed);
  const { devices, commands } = simulation;
  for (const [name, deviceIndex, choice] of [...lobbySteps, ['start', 0, 0], ...steps]) {
    commands[name](devices[deviceIndex], choice);
    await waitForArchive();
    simulation.expectTruthfulDelivery();
    afterStep(devices);
  }
  for (const device of devices) device.setOnline(true);
  simulation.finishGames(devices[0], devices, 0);
  await waitForArchive();
  return simulation;
}

test('four devices end with the same game, and no turn disappears silently', { timeout: RUN_COUNT * 3000 }, () =>
  fc.assert(
    fc.asyncProperty(scenarioArbitrary, async (scenario) => {
      const { devices, writers } = await runScenario(scenario);
      const { table } = devices[0].getState();
      const keptTurns = new Set(table.games.flatMap((game) => listTurns(getTableRecord(game).record)));
      const forkTurns = new Set();
      for (const device of devices) {
        expect(serializeCanonically(device.getState().table)).toBe(serializeCanonically(table));
        expect(device.getState().isUndelivered).toBe(false);
        for (const game of table.games.filter(device.session.isSeated))
          expect(device.archive.get(game.setup.id)).toEqual(getTableRecord(game).record);
        for (const [key, record] of device.archive) {
          parseRecord(JSON.parse(JSON.stringify(record)));
          const isFork = key !== record.id;
          expect(!isFork || device.getState().notice === 'TURNS_OVERRIDDEN', `${key} has a notice`).toBe(true);
          // The final record of a game that the table has dropped is only in the archives.
          if (isFork || table.games.every(({ setup }) => setup.id !== key))
            for (const turn of listTurns(record)) (isFork ? forkTurns : keptTurns).add(turn);
        }
      }
      for (const [turn, writer] of writers) {
        if (keptTurns.has(turn)) continue;
        expect(forkTurns.has(turn), `${turn} is in a fork`).toBe(true);
        expect(writer.getState().notice).toMatch(/TURNS_OVERRIDDEN|SEAT_LOST/);
      }
    }),
    { seed: SEED, numRuns: RUN_COUNT, endOnFailure: true },
  ),
);

test('merging is commutative, associative and idempotent', { timeout: RUN_COUNT * 3000 }, () =>
  fc.assert(
    fc.asyncProperty(
      scenarioArbitrary,
      fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { minLength: 40 }),
      async (scenario, triples) => {
        const tableSet = new Set();
        await runScenario(scenario, (devices) => devices.forEach((device) => tableSet.add(device.getState().table)));
        const tables = [...tableSet];
        const expectSame = (a, b) => expect(serializeCanonically(a)).toBe(serializeCanonically(b));
        for (const indices of triples) {
          const [a, b, c] = indices.map((index) => tables[index % tables.length]);
          expectSame(mergeTables(a, b), mergeTables(b, a));
          expectSame(mergeTables(mergeTables(a, b), c), mergeTables(a, mergeTables(b, c)));
          expectSame(mergeTables(a, JSON.parse(JSON.stringify(a))), a);
        }
      },
    ),
    { seed: SEED, numRuns: Math.ceil(RUN_COUNT / 8), endOnFailure: true },
  ),
);
