// A race is two solo games on one seed. A record holds the other game as its `challenger`.
import { isGameOver, computeFinalScores, type CurrentSeat } from './game-state.ts';
import { createThrowAction } from './actions.ts';
import { createLinkPersonId } from './identity.ts';
import type { GameRecord, Racer } from './record.ts';
import { replayActions, type GameLog } from './replay.ts';

export const getChallengerLog = ({ rules }: Pick<GameRecord, 'rules'>, { name, log }: Racer): GameLog => ({
  rules,
  seats: [{ name }],
  log,
});

export const computeChallengerScore = (record: Pick<GameRecord, 'rules'>, challenger: Racer) =>
  computeFinalScores(replayActions(getChallengerLog(record, challenger)).at(-1)!)[0]!;

/** A challenger as the second seat. Its id is never a local one, so a friend with the owner's name is not the owner. */
export const getChallengerSeat = ({ name, id }: Racer): CurrentSeat => ({
  name,
  number: 2,
  ...(id && { id: createLinkPersonId(id) }),
});

/** Throws unless `record.challenger` is absent, or is a finished game on the dice of `record.seed`. */
export function assertChallenger(record: GameRecord) {
  const { challenger, seats, dice, start, seed, isReply } = record;
  if (!challenger) {
    if (isReply) throw new RangeError('isReply requires challenger');
    return;
  }
  if (seats.length > 1 || dice === 'real' || start)
    throw new RangeError('challenger requires one seat, virtual dice, and no start');
  const states = replayActions(getChallengerLog(record, challenger));
  if (!isGameOver(states.at(-1)!)) throw new RangeError('challenger.log is not a finished game');
  for (const [index, action] of challenger.log.entries()) {
    if (action.kind === 'score') continue;
    const expected = action.kind === 'throw' && createThrowAction(states[index]!, seed, action.held);
    if (!expected || expected.kind !== 'throw' || expected.dice.join() !== action.dice?.join())
      throw new RangeError(`challenger.log[${index}] does not follow from seed`);
  }
}
