import { expect, test } from 'vitest';
import { getRules } from '../../../engine/index.ts';
import { UPPER_CATEGORIES } from '../../../engine/rules/categories.ts';
import { createTestRecord } from '../../../testing/games.ts';
import { listCategoryOptions } from '../../../components/category-prompt.tsx';
import { listCorrectionCategories } from './entries.ts';
import { saveActiveGame } from '../../../stores/game/game-sync.ts';
import { getActiveGame, getActivePosition } from '../../../stores/game/game.ts';

const getIds = (categories) => categories.map(({ id }) => id);

test.each([
  { order: 'forced', correctionIds: ['ones'], entryIds: ['threes'] },
  { order: 'upper-first', correctionIds: getIds(UPPER_CATEGORIES), entryIds: getIds(UPPER_CATEGORIES.slice(2)) },
])('real dice offer only the categories that order $order allows', ({ order, correctionIds, entryIds }) => {
  const log = ['ones', 'twos'].map((category) => ({ kind: 'enter', category, points: 2 }));
  saveActiveGame('game', createTestRecord(getRules('yahtzee', { order }), log, { dice: 'real' }));
  expect(getIds(listCorrectionCategories(getActiveGame(), 0))).toEqual(correctionIds);
  expect(getIds(listCategoryOptions(getActiveGame().state.rules, getActivePosition(getActiveGame()), true))).toEqual(
    entryIds,
  );
});
