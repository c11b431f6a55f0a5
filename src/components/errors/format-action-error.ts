import { plural, t } from '@lingui/core/macro';
import type { CorrectionConflict } from '../../engine/game/replay.ts';
import type { ActionErrorDetail } from '../../stores/game/game.ts';
import { getSeatName } from '../players.tsx';
import { getCategoryLabel, getRuleSetName } from '../rules/rule-names.ts';

export function formatActionError(detail: ActionErrorDetail): string {
  const categoryName = 'category' in detail ? getCategoryLabel(detail.category) : '';
  const ruleSetName = 'ruleSetId' in detail ? getRuleSetName(detail.ruleSetId) : '';
  switch (detail.code) {
    case 'GAME_OVER':
      return t`The game is over.`;
    case 'ILLEGAL_SEAT_CHANGE':
      return t`The players cannot be changed that way.`;
    case 'CATEGORY_NOT_IN_RULES':
      return t`${ruleSetName} has no ${categoryName}.`;
    case 'CATEGORY_FILLED':
      return t`${categoryName} is already filled.`;
    case 'NO_THROWS_LEFT':
      return t`No throws are left: choose a category.`;
    case 'HELD_INDEX_OUT_OF_RANGE':
      return t`A held die is not on the table.`;
    case 'INVALID_ROLL': {
      const { diceCount } = detail;
      return t`A roll is ${plural(diceCount, { one: '# die', other: '# dice' })} with faces from 1 to 6.`;
    }
    case 'HELD_FACE_CHANGED':
      return t`A held die changed its face.`;
    case 'ALL_DICE_HELD':
      return t`Every die is held. Release one, or choose a category.`;
    case 'DICE_NOT_THROWN':
      return t`Throw the dice first.`;
    case 'JOKER_CATEGORY_FORCED': {
      if (detail.legalCategories.length > 1) return t`This joker must go in a lower category.`;
      const forcedCategoryName = getCategoryLabel(detail.legalCategories[0]!);
      return t`This joker must go in ${forcedCategoryName}.`;
    }
    case 'CATEGORY_OUT_OF_ORDER': {
      if (detail.legalCategories.length > 1) return t`Fill the upper section first.`;
      const categoryName = getCategoryLabel(detail.legalCategories[0]!);
      return t`Fill ${categoryName} first.`;
    }
    case 'TURN_IN_PROGRESS':
      return t`This turn is already under way.`;
    case 'TOO_MANY_THROWS': {
      const { throwCount, throwsLeft } = detail;
      return t`It takes ${plural(throwCount, { one: '# throw', other: '# throws' })}, and only ${plural(throwsLeft, { one: '# is', other: '# are' })} in hand.`;
    }
    case 'TOO_FEW_THROWS':
      return t`That takes at least one throw.`;
    case 'POINTS_MISMATCH': {
      const { points, expectedPoints } = detail;
      return t`Those dice score ${expectedPoints} in ${categoryName}, not ${points}.`;
    }
    case 'POINTS_NOT_POSSIBLE': {
      const { points } = detail;
      return detail.isJoker
        ? t`${categoryName} cannot take ${plural(points, { one: '# point', other: '# points' })} with a joker’s extra.`
        : t`${categoryName} cannot take ${plural(points, { one: '# point', other: '# points' })}.`;
    }
    case 'CORRECTION_CONFLICT':
      return formatCorrectionConflict(detail);
    case 'INVALID_FACE_CHARACTER': {
      const { character } = detail;
      return t`“${character}” is not a face: use 1 to 6.`;
    }
    case 'FACE_NOT_AVAILABLE': {
      const { face, availableCount } = detail;
      return plural(availableCount, {
        0: `There is no ${face} on the table.`,
        one: `There is only one ${face} on the table.`,
        other: `There are only # ${face}s on the table.`,
      });
    }
    case 'UNKNOWN_CATEGORY': {
      const { text } = detail;
      return t`Unknown category “${text}” in ${ruleSetName}.`;
    }
    case 'GAME_CHANGED_IN_OTHER_TAB':
      return t`This game moved on in another tab.`;
    case 'NOTHING_TO_UNDO':
      return t`Undo takes back a score, until the next throw.`;
    case 'COACH_DISABLED':
      return t`The coach is off. Turn it on in Settings.`;
    case 'HINTS_NOT_ALLOWED':
      return t`The host has turned hints off at this table.`;
    case 'ENTRY_NOT_OWN':
      return t`That entry cannot be changed on this device.`;
    case 'DICE_NOT_ENTERED':
      return t`Enter the dice first.`;
    case 'END_TURN_REQUIRED':
      return t`Throw first, or use End turn to save the throws.`;
  }
}

function formatCorrectionConflict({ round, points, ...detail }: CorrectionConflict) {
  const playerName = getSeatName(detail.seat);
  const categoryName = getCategoryLabel(detail.category);
  const reason = formatActionError(detail.error);
  return t`That conflicts with a later entry (${playerName}, round ${round}, ${points} in ${categoryName}). ${reason}`;
}
