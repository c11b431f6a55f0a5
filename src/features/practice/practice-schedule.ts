// The schedule is never stored: it is replayed from the attempts, so devices with equal attempts agree on it.
import { DefaultScheduler, Rating } from 'ts-fsrs';
import { DAY_MS } from '../../services/calendar.ts';
import type { Attempt, Puzzle } from './practice-events.ts';

/** The number of local calendar days from `startTime` to `endTime`. */
export const countDaysBetween = (startTime: number, endTime: number) =>
  Math.round((new Date(endTime).setHours(0, 0, 0, 0) - new Date(startTime).setHours(0, 0, 0, 0)) / DAY_MS);

/** The due time of each puzzle, earliest first. Omits generated positions that were never answered wrongly. */
export async function computeSchedule(attempts: readonly Attempt[]) {
  // FSRS-7 schedules in fractions of a day, which a daily set cannot follow.
  const scheduler = await DefaultScheduler({ version: 'FSRS-6', enableShortTerm: false, enableFuzz: false });
  const schedule: { puzzle: Puzzle; dueTime: number }[] = [];
  const sortedAttempts = attempts.toSorted((a, b) => a.time - b.time);
  for (const history of Map.groupBy(sortedAttempts, ({ puzzle }) => puzzle.id).values()) {
    const { puzzle, time: firstTime } = history[0]!;
    if (puzzle.playedAt === undefined && history.every(({ isCorrect }) => isCorrect)) continue;
    let card = scheduler.newCard({ now: new Date(firstTime) });
    for (const { time, isCorrect } of history)
      card = scheduler.review({ card, grade: isCorrect ? Rating.Good : Rating.Again, now: new Date(time) }).card;
    schedule.push({ puzzle, dueTime: card.dueAt.getTime() });
  }
  return schedule.sort((a, b) => a.dueTime - b.dueTime);
}
