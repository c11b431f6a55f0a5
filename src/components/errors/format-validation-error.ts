import { plural, t } from '@lingui/core/macro';
import type { EngineErrorDetail } from '../../engine/rules/errors.ts';
import { RULE_SET_IDS } from '../../engine/rules/rule-sets.ts';
import { formatAlternatives, formatConjunction } from '../formatters.ts';
import { formatActionError } from './format-action-error.ts';
import { getCategoryLabel, getRuleSetName } from '../rules/rule-names.ts';

type DetailOf<Code extends string> = Extract<EngineErrorDetail, { code: Code }>;

/** The codes of errors in a player's input. The others concern records and tables. */
export type ValidationErrorDetail = Exclude<EngineErrorDetail, { code: `RECORD_${string}` | `TABLE_${string}` }>;

export function formatValidationError(detail: ValidationErrorDetail): string {
  const categoryName = 'category' in detail ? getCategoryLabel(detail.category) : '';
  switch (detail.code) {
    case 'INVALID_FACE_CHARACTER':
    case 'FACE_NOT_AVAILABLE':
    case 'UNKNOWN_CATEGORY':
      return formatActionError(detail);
    case 'WRONG_DICE_COUNT': {
      const { expectedCount, actualCount } = detail;
      return t`A roll needs ${plural(expectedCount, { one: '# die', other: '# dice' })}, not ${actualCount}.`;
    }
    case 'FACE_OUT_OF_RANGE': {
      const { face } = detail;
      const dieNumber = detail.dieIndex + 1;
      return t`Die ${dieNumber} is ${face}, but faces run from 1 to 6.`;
    }
    case 'UNKNOWN_RULE_SET': {
      const { id } = detail;
      const allowedIds = formatAlternatives(RULE_SET_IDS);
      return t`Unknown rule set “${id}”: choose ${allowedIds}.`;
    }
    case 'UNKNOWN_OPTION': {
      const { option } = detail;
      const ruleSetName = getRuleSetName(detail.ruleSetId);
      return t`${ruleSetName} has no option “${option}”.`;
    }
    case 'INVALID_OPTION_VALUE': {
      const { option, formattedValue } = detail;
      const allowedValues = formatAlternatives(detail.allowedValues.map(String));
      return t`The option ${option} cannot be ${formattedValue}: choose ${allowedValues}.`;
    }
    case 'OPTION_OUT_OF_RANGE': {
      const { option, value, min, max } = detail;
      return t`The option ${option} cannot be ${value}: choose a whole number from ${min} to ${max}.`;
    }
    case 'CARD_OUT_OF_ORDER': {
      const categoryName = getCategoryLabel(detail.category);
      const openCategoryName = getCategoryLabel(detail.openCategory);
      return t`Under these rules, ${categoryName} cannot be filled before ${openCategoryName}.`;
    }
    case 'CARD_FULL':
      return t`The card is full, so there is no move left.`;
    case 'THROWS_LEFT_OUT_OF_RANGE':
      return formatThrowsLeftError(detail);
    case 'IMPOSSIBLE_EXTRA_BONUS': {
      const { extraBonus } = detail;
      return t`Jokers cannot have earned an extra bonus of ${extraBonus} on this card.`;
    }
    case 'JOKER_POINTS_REQUIRED': {
      const alternatives = formatAlternatives(detail.possiblePoints);
      return t`Say whether ${categoryName} holds ${alternatives}: jokers depend on it.`;
    }
    case 'IMPOSSIBLE_POINTS': {
      const { points } = detail;
      return t`${categoryName} cannot hold ${plural(points, { one: '# point', other: '# points' })}.`;
    }
    case 'UPPER_SUM_REQUIRED':
      return t`Give the upper sum: the bonus depends on it.`;
    case 'IMPOSSIBLE_UPPER_SUM': {
      const { upperSum } = detail;
      const categoryNames = formatConjunction(detail.filledCategories.map(getCategoryLabel));
      return categoryNames
        ? t`An upper sum of ${upperSum} is impossible: ${categoryNames} cannot add up to it.`
        : t`An upper sum of ${upperSum} is impossible: no upper category is used.`;
    }
  }
}

function formatThrowsLeftError({ throwsLeft, min, max, hasThrown, round }: DetailOf<'THROWS_LEFT_OUT_OF_RANGE'>) {
  const range = min === max ? max : t({ message: `${min} to ${max}`, context: 'range of numbers' });
  if (round === undefined) {
    return hasThrown
      ? t`After a throw, throws left must be ${range}, not ${throwsLeft}.`
      : t`Before the first throw, throws left must be ${range}, not ${throwsLeft}.`;
  }
  return hasThrown
    ? t`After a throw in round ${round}, throws left must be ${range}, not ${throwsLeft}.`
    : t`Before the first throw in round ${round}, throws left must be ${range}, not ${throwsLeft}.`;
}
