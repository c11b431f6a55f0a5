// The schedule is never stored: it is replayed from the attempts, so devices with equal attempts agree on it.
import { DefaultScheduler, Rating } from 'ts-fsrs';
import { formatUtcDate } from '../../../services/calendar.ts';
import { getPuzzleKey, type Attempt, type Puzzle } from './practice-events.ts';

/** The due date of each puzzle, earliest first. Omits generated positions that were never answered wrongly. */
export async function computeSchedule(attempts: readonly Attempt[]) {
  // FSRS-7 schedules in fractions of a day, which a daily set cannot follow.
  const scheduler = await DefaultScheduler({ version: 'FSRS-6', enableShortTerm: false, enableFuzz: false });
  const schedule: { puzzle: Puzzle; dueDate: string }[] = [];
  const sortedAttempts = attempts.toSorted((a, b) => Date.parse(a.date) - Date.parse(b.date) || a.time - b.time);
  for (const history of Map.groupBy(sortedAttempts, ({ puzzle }) => getPuzzleKey(puzzle)).values()) {
    const { puzzle, date: firstDate } = history[0]!;
    if (puzzle.playedAt === undefined && history.every(({ isCorrect }) => isCorrect)) continue;
    // ts-fsrs counts UTC days, so each calendar date is passed as its UTC midnight.
    let card = scheduler.newCard({ now: new Date(firstDate) });
    for (const { date, isCorrect } of history)
      card = scheduler.review({ card, grade: isCorrect ? Rating.Good : Rating.Again, now: new Date(date) }).card;
    schedule.push({ puzzle, dueDate: formatUtcDate(card.dueAt.getTime()) });
  }
  return schedule.sort((a, b) => Date.parse(a.dueDate) - Date.parse(b.dueDate));
}
