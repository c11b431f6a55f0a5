// Keeps the partial input of a real-dice turn over a reload.
import * as v from 'valibot';
import { getPosition, type GameState } from '../../engine/game/game-state.ts';
import type { GameRecord } from '../../engine/game/record.ts';
import { FACES } from '../../engine/rules/dice.ts';
import { THROWS_PER_TURN } from '../../engine/rules/rule-sets.ts';
import { readDraft, writeDraft } from '../../services/storage/slots.ts';
import { useGame, type Draft, type Game } from './game.ts';

export const EMPTY_DRAFT: Draft = { dice: [], throws: THROWS_PER_TURN };

/** The stored draft, or EMPTY_DRAFT if it is invalid or was stored at another length of `record.log`. */
export function loadDraft(key: string, record: GameRecord, state: GameState): Draft {
  if (record.dice !== 'real') return EMPTY_DRAFT;
  const schema = v.object({
    logLength: v.literal(record.log.length),
    dice: v.pipe(v.array(v.picklist(FACES)), v.maxLength(state.rules.diceCount)),
    throws: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(getPosition(state).throwsLeft)),
  });
  const draft = readDraft(key);
  return v.is(schema, draft) ? { dice: draft.dice, throws: draft.throws } : EMPTY_DRAFT;
}

export function saveDraft({ key, record, draft }: Game) {
  if (!writeDraft(key, { ...draft, logLength: record.log.length })) useGame.setState({ isUnsaved: true });
}
