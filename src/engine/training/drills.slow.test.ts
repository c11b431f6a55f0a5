import { expect, test } from 'vitest';
import { getCoach } from '../../testing/coaches.ts';
import { rankForGoal } from '../coach/coach.ts';
import { judgeMove } from '../coach/move-cost.ts';
import { classifyMistake } from '../explain/themes.ts';
import { RULE_SET_IDS } from '../rules/rule-sets.ts';
import { getRules } from '../rules/rules.ts';
import { listDrillThemes, generateDrill } from './drills.ts';

test.each(RULE_SET_IDS)('generateDrill finds a mistake of every theme offered under %s', async (id) => {
  const rules = getRules(id);
  const coach = await getCoach(rules);
  const themes = listDrillThemes(rules);
  const drill = await generateDrill(coach, themes, 'seed');
  expect(drill.map(({ theme }) => theme)).toEqual(themes);
  for (const { position, goal, theme, wrongMove } of drill) {
    const ranking = await rankForGoal(coach, position, goal);
    const { isMistake, basis, pointCost } = judgeMove(rules, ranking, wrongMove);
    expect(isMistake).toBe(true);
    expect(goal !== undefined || (pointCost >= 1 && pointCost <= 10), `pointCost ${pointCost}`).toBe(true);
    expect(await classifyMistake(coach, position, ranking.moves[0].move, wrongMove, basis)).toBe(theme);
  }
  expect(await generateDrill(coach, themes.slice(0, 1), 'seed')).toEqual([drill[0]]);
  expect(await generateDrill(coach, themes.slice(0, 1), 'other')).not.toEqual([drill[0]]);
});
