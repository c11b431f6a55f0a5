import type { CategoryId } from './categories.ts';
import type { OptionValue, RuleSetId } from './rule-sets.ts';

/** An error that player input can cause. `message` is for programmers; the page formats `detail`, which is plain data. */
export class CodedError<Detail extends { code: string } = { code: string }> extends RangeError {
  readonly detail: Detail;

  constructor(detail: Detail, message: string = JSON.stringify(detail), options?: ErrorOptions) {
    super(message, options);
    this.detail = detail;
  }
}

/** Why `applyAction` rejected an action. Declared here because a record's error can contain it. */
export type ActionError =
  | { code: 'GAME_OVER' }
  | { code: 'ILLEGAL_SEAT_CHANGE' }
  | { code: 'CATEGORY_NOT_IN_RULES'; category: CategoryId; ruleSetId: RuleSetId }
  | { code: 'CATEGORY_FILLED'; category: CategoryId }
  | { code: 'NO_THROWS_LEFT' }
  | { code: 'HELD_INDEX_OUT_OF_RANGE'; dieIndex: number; diceCount: number }
  | { code: 'INVALID_ROLL'; diceCount: number }
  | { code: 'HELD_FACE_CHANGED'; dieIndex: number }
  | { code: 'ALL_DICE_HELD' }
  | { code: 'DICE_NOT_THROWN' }
  | { code: 'JOKER_CATEGORY_FORCED'; legalCategories: CategoryId[] }
  | { code: 'CATEGORY_OUT_OF_ORDER'; legalCategories: CategoryId[] }
  | { code: 'TURN_IN_PROGRESS' }
  | { code: 'TOO_MANY_THROWS'; throwCount: number; throwsLeft: number }
  | { code: 'TOO_FEW_THROWS' }
  | { code: 'POINTS_MISMATCH'; category: CategoryId; points: number; expectedPoints: number }
  | { code: 'POINTS_NOT_POSSIBLE'; category: CategoryId; points: number; isJoker: boolean };

/** Indices count from 0, and rounds from 1. */
export type EngineErrorDetail =
  // Dice
  | { code: 'WRONG_DICE_COUNT'; expectedCount: number; actualCount: number }
  | { code: 'FACE_OUT_OF_RANGE'; dieIndex: number; face: number }
  | { code: 'INVALID_FACE_CHARACTER'; character: string }
  | { code: 'FACE_NOT_AVAILABLE'; face: number; availableCount: number }
  // Rules
  | { code: 'UNKNOWN_CATEGORY'; text: string; ruleSetId: RuleSetId }
  | { code: 'UNKNOWN_RULE_SET'; id: string }
  | { code: 'UNKNOWN_OPTION'; option: string; ruleSetId: RuleSetId }
  | { code: 'INVALID_OPTION_VALUE'; option: string; formattedValue: string; allowedValues: OptionValue[] }
  /** A `value` that is not a number is formatted. */
  | { code: 'OPTION_OUT_OF_RANGE'; option: string; value: number | string; min: number; max: number }
  // Cards and positions
  | { code: 'CARD_OUT_OF_ORDER'; category: CategoryId; openCategory: CategoryId }
  | { code: 'CARD_FULL' }
  /** `round` is set only where saved throws make the range depend on it. */
  | {
      code: 'THROWS_LEFT_OUT_OF_RANGE';
      throwsLeft: number;
      min: number;
      max: number;
      hasThrown: boolean;
      round?: number;
    }
  | { code: 'IMPOSSIBLE_EXTRA_BONUS'; extraBonus: number }
  | { code: 'JOKER_POINTS_REQUIRED'; category: CategoryId; possiblePoints: number[] }
  | { code: 'IMPOSSIBLE_POINTS'; category: CategoryId; points: number }
  | { code: 'UPPER_SUM_REQUIRED' }
  | { code: 'IMPOSSIBLE_UPPER_SUM'; upperSum: number; filledCategories: CategoryId[] }
  // Records
  | { code: 'RECORD_VERSION_UNSUPPORTED'; version: number }
  /** `path` is null at the root. `issue` is the schema validator's message. */
  | { code: 'RECORD_MALFORMED'; path: string | null; issue: string }
  | { code: 'RECORD_MIXED_DICE' }
  | { code: 'RECORD_BOT_WITH_REAL_DICE' }
  | { code: 'RECORD_HELD_INDEX_OUT_OF_RANGE' }
  | { code: 'RECORD_UNDO_OUT_OF_RANGE'; undoCount: number; editCount: number }
  | { code: 'RECORD_INVALID_CORRECTION'; actionIndex: number }
  | { code: 'RECORD_ILLEGAL_ACTION'; actionIndex: number; error: ActionError }
  // Packed tables
  | { code: 'TABLE_DAMAGED'; path: string }
  | { code: 'TABLE_STALE'; path: string };

export const createEngineError = (detail: EngineErrorDetail, message: string, options?: ErrorOptions) =>
  new CodedError(detail, message, options);
