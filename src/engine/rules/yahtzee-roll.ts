import type { CategoryId } from './categories.ts';
import { assertDice, type Dice } from './dice.ts';
import { findCategory } from './names.ts';
import { findHighestScore, getLegalScores } from './legal-scores.ts';
import { assertRules, getRules, type Rules } from './rules.ts';
import { scoreCategory } from './scoring.ts';

/** One roll, scored on an empty card. */
export class YahtzeeRoll {
  readonly dice: Dice;
  readonly rules: Rules;

  /** Throws unless `dice` is a valid roll under `rules`. */
  constructor(dice: Dice, rules: Rules = getRules('simple')) {
    assertRules(rules);
    assertDice(dice, rules.diceCount);
    this.dice = Object.freeze([...dice]);
    this.rules = rules;
  }

  /** Takes an id or any spelling that the keyboard accepts, and throws on an unknown one. */
  score(category: string): number {
    return scoreCategory(findCategory(this.rules, category), this.dice);
  }

  /** The category with the most points now, whatever the order. */
  bestCategory(): CategoryId {
    return findHighestScore(this.rules, getLegalScores({ ...this.rules, order: 'free' }, {}, this.dice))!.category;
  }
}
