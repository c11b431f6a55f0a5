// Locale-aware formatting of numbers and lists.
import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { PROBABILITY_EPSILON, approximateRatio, roundMargin } from '../engine/rounding.ts';

/** The active language with the browser's region for it: see `findFormatLocale`. */
export const getFormatLocale = () => i18n.locales?.[0] ?? i18n.locale;

/** Returns a getter that caches by locale and options, because constructing a `Format` costs far more than using it. */
function createFormatCache<Options, Instance>(Format: new (locale: string, options: Options) => Instance) {
  const instances = new Map<string, Instance>();
  return (options: Options) => {
    const locale = getFormatLocale();
    const cacheKey = locale + JSON.stringify(options);
    if (!instances.has(cacheKey)) instances.set(cacheKey, new Format(locale, options));
    return instances.get(cacheKey)!;
  };
}

const getNumberFormat = createFormatCache(Intl.NumberFormat);
const getListFormat = createFormatCache(Intl.ListFormat);
const getDateFormat = createFormatCache(Intl.DateTimeFormat);

export const formatDecimal = (
  value: number,
  fractionDigits: number,
  signDisplay: 'negative' | 'exceptZero' = 'negative',
) =>
  getNumberFormat({
    minimumFractionDigits: fractionDigits,
    maximumFractionDigits: fractionDigits,
    signDisplay,
    useGrouping: false,
  })
    .format(value)
    .replace('-', '−');

export const formatTenths = (points: number) => formatDecimal(points, 1);

export const formatSignedTenths = (points: number) => formatDecimal(points, 1, 'exceptZero');

export const formatSignedInteger = (points: number) => formatDecimal(Math.round(points), 0, 'exceptZero');

/** Enough digits that two values which differ by a significant `cost` never round to the same figure. */
export const getCostFractionDigits = (cost: number) => (cost < 0.01 ? 3 : cost < 0.1 ? 2 : 1);

/** What `other` loses against `best`, both in points. */
export function formatMargin(best: number, other: number) {
  const fractionDigits = getCostFractionDigits(best - other);
  return formatDecimal(roundMargin(best, other, fractionDigits), fractionDigits);
}

export const formatPoints = (points: number) => plural(points, { one: '# point', other: '# points' });

/** Formats the `extraPoints` of a joker. */
export const formatExtraPoints = (extraPoints: number) => t`${extraPoints} extra`;

/** Joins the parts of a label. `Intl.ListFormat` would add a conjunction in most languages. */
export const formatList = (items: readonly (string | number)[]) => items.join(', ');

/** "a, b and c" */
export const formatConjunction = (items: readonly (string | number)[]) =>
  getListFormat({ type: 'conjunction' }).format(items.map(String));

/** "a, b or c" */
export const formatAlternatives = (items: readonly (string | number)[]) =>
  getListFormat({ type: 'disjunction' }).format(items.map(String));

/** Formats `probability` as 0% or 100% only if `isCertain`, and marks it if `isEstimate`. */
export function formatWinProbability(
  probability: number,
  {
    isEstimate = false,
    isCertain = !isEstimate && (probability === 0 || probability > 1 - PROBABILITY_EPSILON),
    fractionDigits = 0,
  }: { isEstimate?: boolean; isCertain?: boolean; fractionDigits?: number } = {},
) {
  const format = getNumberFormat({ style: 'percent', minimumFractionDigits: fractionDigits });
  const step = 0.01 / 10 ** fractionDigits;
  if (isCertain) return format.format(probability);
  if (probability < step) return `<${format.format(step)}`;
  if (probability > 1 - step) return `>${format.format(1 - step)}`;
  return `${isEstimate ? '≈' : ''}${format.format(probability)}`;
}

const MAX_ODDS_DENOMINATOR = 10_000;

/** Formats a loss of win probability as a percentage, with enough digits that it never rounds to 0. */
export const formatWinCost = (winCost: number) =>
  getNumberFormat({ style: 'percent', maximumSignificantDigits: winCost < 0.01 ? 1 : 2 }).format(winCost);

/** Formats `cost` in whole points, to follow "costs". */
export const formatWholeCost = (cost: number) =>
  cost < 0.5 ? t`less than a point` : plural(Math.round(cost), { one: 'about # point', other: 'about # points' });

/** Formats `probability` as odds in small whole numbers, such as "1 in 6". */
export function formatOdds(probability: number) {
  if (probability <= 0) return t({ message: 'no chance', context: 'odds' });
  if (probability > 1 - PROBABILITY_EPSILON) return t({ message: 'certain', context: 'odds' });
  if (probability < 1 / MAX_ODDS_DENOMINATOR) return t({ message: 'almost no chance', context: 'odds' });
  if (probability > 1 - 1 / MAX_ODDS_DENOMINATOR) return t({ message: 'almost certain', context: 'odds' });
  const [hitCount, tryCount] = approximateRatio(probability);
  return t({ message: `${hitCount} in ${tryCount}`, context: 'odds' });
}

/** `date` is YYYY-MM-DD or YYYY-MM, which parses as midnight UTC. */
export const formatDate = (date: string, options: Intl.DateTimeFormatOptions) =>
  getDateFormat({ ...options, timeZone: 'UTC' }).format(new Date(date));
