// Starts an unranked game from the Adviser's position.
import { OWNER_SEAT } from '../../engine/game/identity.ts';
import type { Card } from '../../engine/rules/card.ts';
import { UPPER_CATEGORIES } from '../../engine/rules/categories.ts';
import { sumValues } from '../../engine/rules/dice.ts';
import type { Position } from '../../engine/rules/position.ts';
import { getPossiblePoints } from '../../engine/rules/legal-scores.ts';
import { getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { getActiveGame } from '../../stores/game/game.ts';
import { startGame } from '../../stores/game/open-game.ts';

/** Replaces each `null` of a valid position's card: upper ones so that they total `upperSum`, others by their minimum. */
export function fillUnknownPoints(rules: Rules, { card, upperSum }: Position): Card {
  const possiblePoints = getPossiblePoints(rules);
  const unknownIds = rules.categories.map(({ id }) => id).filter((id) => card[id] === null);
  const knownSum = sumValues(UPPER_CATEGORIES.map(({ id }) => card[id] ?? 0));
  let cardsByUpperSum = new Map([[knownSum, card]]);
  for (const id of unknownIds) {
    const isUpper = UPPER_CATEGORIES.some((category) => category.id === id);
    const choices = isUpper ? possiblePoints.get(id)! : [Math.min(...possiblePoints.get(id)!)];
    cardsByUpperSum = new Map(
      [...cardsByUpperSum].flatMap(([sum, partialCard]) =>
        choices.map((points) => [sum + (isUpper ? points : 0), { ...partialCard, [id]: points }] as const),
      ),
    );
  }
  return cardsByUpperSum.get(upperSum ?? knownSum)!;
}

/** Returns the new game's key. */
export function startGameAt(rules: Rules, position: Position) {
  const { extraBonus, dice, throwsLeft } = position;
  startGame(
    { rules: getRulesSpec(rules), seats: [OWNER_SEAT], dice: 'virtual' },
    { start: { card: fillUnknownPoints(rules, position), extraBonus, dice, throwsLeft } },
  );
  return getActiveGame().key;
}
