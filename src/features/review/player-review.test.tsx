import { expect, test } from 'vitest';
import { OWNER_SEAT } from '../../engine/game/identity.ts';
import { reviewGame } from '../../engine/review/review.ts';
import { getRules } from '../../engine/rules/rules.ts';
import { gradeReview } from '../../engine/training/grade.ts';
import { getCoach } from '../../testing/coaches.ts';
import { createGambleDuel } from '../../testing/duels.ts';
import { createScore } from '../../testing/games.ts';
import { renderLocalized } from '../../testing/render.tsx';
import { DecisiveTurn } from './decisive-turn.tsx';
import { ReviewFigures } from './review-summary.tsx';

const rules = getRules('kata');

/** The second seat declines a gamble that wins 25%, and loses. */
async function reviewLostDuel(seats) {
  const duel = createGambleDuel(seats);
  const record = { ...duel, log: [...duel.log, createScore('chance')] };
  return { record, review: (await reviewGame(await getCoach(rules), record))[1] };
}

test.each([
  [0, 'Mistakes0'],
  [3, 'Mistakes−3'],
])('a lost quarter of wins is graded as 36 points, beside a cost of %i in the terms', async (cost, expectedTerm) => {
  const { record, review } = await reviewLostDuel();
  const lastStepReview = { ...review, cost, steps: review.steps.slice(-1) };
  const { container } = renderLocalized(
    <ReviewFigures record={record} review={lastStepReview} grade={gradeReview(record, lastStepReview)} />,
  );
  expect(container.textContent).toContain('The mistakes weigh as much as about 36 points.');
  expect(container.textContent).toContain(expectedTerm);
  expect(container.textContent).toContain('0.7% of wins counts as a point');
});

test.each([
  [{ name: 'Bo' }, 'Bo’s'],
  [OWNER_SEAT, 'your'],
])('the deciding turn of another player names the reviewed seat %j', async (seat, possessive) => {
  const { record } = await reviewLostDuel([{ name: 'Ada' }, seat]);
  const samples = [0.4, 0.9].map((probability) => ({
    method: 'solved',
    probabilities: [probability, 1 - probability],
    isCertain: [false, false],
    turn: { player: 0, round: 9 },
  }));
  const { container } = renderLocalized(
    <DecisiveTurn record={record} history={{ samples, decisiveIndex: 1 }} player={1} />,
  );
  expect(container.textContent).toBe(
    `Ada’s turn in round 9 decided the game. It moved ${possessive} chance of winning from 60% to 10%.`,
  );
});
