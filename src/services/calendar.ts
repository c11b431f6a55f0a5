// Calendar dates as YYYY-MM-DD, and months as YYYY-MM. Arithmetic is in UTC, which has no daylight saving time.
const DAY_MS = 24 * 60 * 60 * 1000;

export const formatUtcDate = (time: number) => new Date(time).toISOString().slice(0, 10);

/** The date in the local time zone. */
export function getToday() {
  const now = new Date();
  return formatUtcDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const addDays = (date: string, dayCount: number) => formatUtcDate(Date.parse(date) + dayCount * DAY_MS);

export const isCalendarDate = (text: string) => new Date(text).toJSON()?.slice(0, 10) === text;

export function addMonths(month: string, monthCount: number) {
  const date = new Date(month);
  return formatUtcDate(date.setUTCMonth(date.getUTCMonth() + monthCount)).slice(0, 7);
}

/** Returns the weeks that overlap `month`, each from Monday to Sunday. */
export function listWeeks(month: string) {
  const weeks: string[][] = [];
  let monday = addDays(`${month}-01`, -((new Date(month).getUTCDay() + 6) % 7));
  for (; monday.slice(0, 7) <= month; monday = addDays(monday, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, dayIndex) => addDays(monday, dayIndex)));
  }
  return weeks;
}
