import { plural, t } from '@lingui/core/macro';
import type { Category } from '../../engine/rules/categories.ts';
import { THROWS_PER_TURN } from '../../engine/rules/rule-sets.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { listChangedHouseOptions } from '../../engine/rules/house-rule-edits.ts';
import { getCategoryLabel, getHouseOptionLabel } from './rule-names.ts';

interface RulesSection {
  heading: string;
  text: string;
}

function describePattern({ pattern }: Category) {
  switch (pattern.kind) {
    case 'face': {
      const { face } = pattern;
      return t({ message: `Any ${face}s`, comment: 'Any dice that show this face, from 1 to 6' });
    }
    case 'any':
      return t`Any dice`;
    case 'run': {
      const runLength = pattern.runs[0]!.length;
      return pattern.runs.length > 1 ? t`${runLength} in a row` : pattern.runs[0]!.join(' ');
    }
    case 'groups': {
      const groupSizes = pattern.sizes.join(' + ');
      return pattern.sizes.length > 1 && !pattern.mayShareFace
        ? t`${groupSizes} alike, different faces`
        : t`${groupSizes} alike`;
    }
  }
}

export function describeCategory(category: Category) {
  const pattern = describePattern(category);
  const { payout: points } = category;
  if (category.addsDice) return t`${pattern}: ${points} plus the sum of all dice`;
  if (points === 'all') return t`${pattern}: the sum of all dice`;
  if (points === 'matching') return t`${pattern}: the sum of those dice`;
  return t`${pattern}: ${plural(points, { one: '# point', other: '# points' })}`;
}

function describeTurn({ diceCount, categories }: Rules): RulesSection {
  const roundCount = categories.length;
  return {
    heading: t`A turn`,
    text: t`Throw ${plural(diceCount, { one: '# die', other: '# dice' })} up to ${plural(THROWS_PER_TURN, { one: '# time', other: '# times' })}. Between throws, hold or release any of them. Then score the roll in one open category; a roll that does not fit scores 0. After ${plural(roundCount, { one: '# round', other: '# rounds' })} the highest total wins, and equal totals share the win.`,
  };
}

const describeCard = (): RulesSection => ({
  heading: t`The card`,
  text: t`Each line of the card is a category, and each is used once a game. Every turn fills one, even if only with a 0. The upper section, Ones to Sixes, counts the dice that show one face. The lower section is all the rest, and pays for patterns such as a straight.`,
});

const describeOrder = ({ order }: Rules): RulesSection => ({
  heading: t`The order`,
  text:
    order === 'forced'
      ? t`The card is filled from top to bottom: each turn must be scored in the first open category, even for 0.`
      : t`Ones to Sixes come first, in any order. The lower section opens once all six are filled.`,
});

function describeHouseRules(rules: Rules): RulesSection[] {
  const sentences = listChangedHouseOptions(rules).flatMap(({ name, kind, defaultValue }) => {
    const label = getHouseOptionLabel(name);
    const value = String(rules.options[name]);
    const usualValue = String(defaultValue);
    if (kind === 'integer') return t`${label}: ${value} instead of ${usualValue}.`;
    return kind === 'boolean' ? t`All alike also pays the sum of its dice.` : [];
  });
  return sentences.length > 0 ? [{ heading: t`Changed at this table`, text: sentences.join(' ') }] : [];
}

function describeBonus({ threshold, points, hidden }: NonNullable<Rules['bonus']>): RulesSection {
  const sentences = [
    t`If Ones to Sixes add up to ${threshold} or more, you earn ${plural(points, { one: '# point', other: '# points' })}.`,
  ];
  if (hidden) sentences.push(t`They stay out of the running total until the final calculation.`);
  return { heading: t`The upper bonus`, text: sentences.join(' ') };
}

const describeSavedThrows = (): RulesSection => ({
  heading: t`Saved throws`,
  text: t`Throws that you do not spend are added to your next turn, and pile up without limit. With End turn you may even stop before the first throw: a category of your choice gets 0, and all the throws are saved.`,
});

function describeJokerRule({ category, forced, extra }: NonNullable<Rules['joker']>, { order }: Rules): RulesSection {
  const categoryName = getCategoryLabel(category);
  const definition =
    extra > 0
      ? t`Five alike is a joker once ${categoryName} is filled. If ${categoryName} holds points, the roll also earns ${extra} extra.`
      : t`Five alike is a joker once ${categoryName} is filled. It earns no extra points.`;
  const constraint = forced
    ? t`It must go in its own upper category if that is open; else in any open lower category, where Full house and the straights pay in full; else it takes a 0 in another upper category.`
    : t`It may go in any open category, but Full house and the straights pay in full only if its own upper category is filled.`;
  // Forced order fills the joker's category last.
  if (order === 'forced')
    return { heading: t`The joker`, text: t`${categoryName} is filled last, so no joker can occur.` };
  return { heading: t`The joker`, text: `${definition} ${constraint}` };
}

export function describeRules(rules: Rules): RulesSection[] {
  const sections = [describeTurn(rules), describeCard(), ...describeHouseRules(rules)];
  if (rules.order !== 'free') sections.push(describeOrder(rules));
  if (rules.bonus) sections.push(describeBonus(rules.bonus));
  if (rules.savesThrows) sections.push(describeSavedThrows());
  if (rules.joker) sections.push(describeJokerRule(rules.joker, rules));
  return sections;
}
