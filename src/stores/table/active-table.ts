// Makes a shared table's game the active game, and writes the active game's changes to the seats.
import { getActions, type Correction } from '../../engine/game/log.ts';
import type { GameRecord } from '../../engine/game/record.ts';
import { replayActions } from '../../engine/game/replay.ts';
import { appendEntry, canEditLog, findUndoPlayer, writeSeat } from '../../engine/table/table-edits.ts';
import { countWins, getTableRecord } from '../../engine/table/table-record.ts';
import { isOwnSeat, isPrefix, listSeatIndices, type SeatEntry, type TableGame } from '../../engine/table/table.ts';
import { emitLogEvents } from '../game/game-events.ts';
import { getNextDraft } from '../game/game-sync.ts';
import { getActiveGame, setActionError, useGame, type EventOrigin, type Game, type TableView } from '../game/game.ts';
import type { TableSession } from './table-session.ts';

/** More new entries than this are a catch-up, which gets no sounds and no animation. */
const MAX_LIVE_ENTRY_COUNT = 2;

/** Splits a correction of the whole game's entries into one for the seat that they belong to. */
function createSeatCorrection({ states }: Game, { changes }: Correction) {
  const { player } = states[changes[0]!.index]!;
  const getSeatIndex = (actionIndex: number) =>
    states.slice(0, actionIndex).filter((state) => state.player === player).length;
  return {
    player,
    entry: {
      kind: 'correct',
      changes: changes.map(({ index, entry }) => ({ index: getSeatIndex(index), entry })),
    } as const,
  };
}

function applyChanges(tableGame: TableGame, game: Game, { log, held, helped }: Partial<GameRecord>) {
  const { player } = game.state;
  const entry = log?.at(-1) as SeatEntry | undefined;
  const markedGame = helped ? writeSeat(tableGame, listSeatIndices(tableGame)[player]!, { helped }) : tableGame;
  if (!entry) return held ? writeSeat(markedGame, listSeatIndices(tableGame)[player]!, { held }) : markedGame;
  if (entry.kind === 'undo') return appendEntry(markedGame, game.states.at(-2)!.player, entry, Date.now());
  const seatEntry = entry.kind === 'correct' ? createSeatCorrection(game, entry) : { player, entry };
  return appendEntry(markedGame, seatEntry.player, seatEntry.entry, Date.now());
}

/** Keeps the active game equal to the started game of `gameIndex`. Returns a function that closes it. */
export function showTableGame(session: TableSession, gameIndex: number) {
  /** Set while this tab writes. */
  let localOrigin: EventOrigin | undefined;

  function writeChanges(changes: Partial<GameRecord>, origin: EventOrigin) {
    const game = getActiveGame();
    if (session.mergeOtherTab()) return setActionError({ code: 'GAME_CHANGED_IN_OTHER_TAB' });
    localOrigin = origin;
    try {
      session.editGame((tableGame) => applyChanges(tableGame, game, changes), gameIndex);
    } finally {
      localOrigin = undefined;
    }
  }

  function updateGame() {
    const tableGame = session.store.getState().table.games.find(({ index }) => index === gameIndex);
    if (!tableGame) return;
    const { record } = getTableRecord(tableGame);
    const { game: activeGame, actionError } = useGame.getState();
    const previous = activeGame?.table && activeGame.key === record.id ? activeGame : undefined;
    const isExtended = !!previous && isPrefix(previous.record.log, record.log);
    const newEntryCount = isExtended ? record.log.length - previous.record.log.length : Infinity;
    // A hold keeps `states`, by whose identity prompts and animations tell that nothing else has changed.
    const isSamePosition = newEntryCount === 0 && isPrefix(previous!.record.seats, record.seats);
    const states = isSamePosition ? previous!.states : replayActions(record);
    const actions = isSamePosition ? previous!.actions : getActions(record.log);
    const seatIndices = listSeatIndices(tableGame);
    const ownPlayers = [...seatIndices.keys()].filter((player) =>
      isOwnSeat(tableGame.seats[seatIndices[player]!]!, session.deviceId),
    );
    const winCounts = countWins(tableGame, states.at(-1)!);
    const table: TableView = {
      ownPlayers,
      editablePlayers: ownPlayers.filter((player) => canEditLog(tableGame, player, states)),
      canUndo: ownPlayers.includes(findUndoPlayer(tableGame, actions, states) ?? -1),
      allowsHints: tableGame.setup.allowsHints,
      isRemoteChange: !localOrigin,
      tally: { gameCount: gameIndex + 1, winCounts: seatIndices.map((seatIndex) => winCounts[seatIndex]!) },
      writeChanges,
    };
    const draft = getNextDraft(previous, record.id, record, states);
    useGame.setState({
      game: { key: record.id, record, actions, states, state: states.at(-1)!, draft, table },
      actionError: isSamePosition && !localOrigin ? actionError : undefined,
      isDeleted: false,
    });
    if (isExtended)
      emitLogEvents(
        getActiveGame(),
        previous.record.log.length,
        localOrigin ?? (newEntryCount <= MAX_LIVE_ENTRY_COUNT ? 'table' : 'remote'),
      );
  }

  updateGame();
  const unsubscribe = session.store.subscribe(({ table }, previous) => table !== previous.table && updateGame());
  return () => {
    unsubscribe();
    if (useGame.getState().game?.table?.writeChanges === writeChanges)
      useGame.setState({ game: undefined, actionError: undefined });
  };
}
