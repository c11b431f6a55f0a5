import { ph, plural, t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { getSeatName, isSecondPerson } from '../../../components/players.tsx';
import { getCategoryLabel } from '../../../components/rules/rule-names.ts';
import { useToday } from '../../../components/ui/use-today.ts';
import { computeFinalScores } from '../../../engine/game/game-state.ts';
import { computeTotals } from '../../../engine/rules/card.ts';
import { isAllAlikeCategory } from '../../../engine/rules/categories.ts';
import { computeStreak } from '../../../services/daily.ts';
import { getCoachQuery } from '../../../stores/coach/queries.ts';
import { useIsLive } from '../../../stores/game/game-events.ts';
import { isLocalPlayer, type Game } from '../../../stores/game/game.ts';
import { listingQuery } from '../../../stores/query-client.ts';
import { useSettings } from '../../../stores/settings.ts';
import { playFinishEffects } from '../effects/play-effects.ts';
import { assessActiveGame, findPersonalBest, listPlacings } from './results.ts';
/** Follows the finish's own melody. */
const BEST_EFFECT_DELAY_MS = 900;
const MIN_STREAK_DAY_COUNT = 2;

/** The best thing on a person's card: all alike, the bonus, or else the highest entry. */
function describeCard(game: Game) {
  const { state } = game;
  const { rules } = state;
  const placings = listPlacings(state);
  const player = placings.find((placing) => isLocalPlayer(game, placing.player))?.player;
  if (player === undefined) return undefined;
  const sheet = state.sheets[player]!;
  const category = rules.categories.reduce((a, b) => (sheet.card[b.id]! > sheet.card[a.id]! ? b : a));
  const { bonus } = computeTotals(rules, sheet);
  const [points, categoryName] = [sheet.card[category.id]!, getCategoryLabel(category.id)];
  const text =
    bonus > 0 && !isAllAlikeCategory(category, rules.diceCount)
      ? t`The bonus: +${bonus}`
      : points > 0 && t`Best turn: ${points} in ${categoryName}`;
  const seat = state.seats[player]!;
  // Under another player's win, a highlight with no name would read as theirs.
  const needsName = placings.length > 1 && (!isSecondPerson(seat) || placings[0]!.player !== player);
  return text && needsName ? `${getSeatName(seat)} · ${text}` : text;
}

/** The highest-priority highlight that applies. It waits for the queries that could outrank it, so it never changes. */
export function ResultHighlight({ game }: { game: Game }) {
  const { record, state } = game;
  const listing = useQuery(listingQuery);
  const today = useToday();
  const hasCoach = useSettings(({ coach }) => coach !== 'off');
  const hasBotScore =
    hasCoach && state.seats.length === 1 && record.dice === 'virtual' && !record.start && !record.replayed;
  const botScore = useQuery({
    ...getCoachQuery('simulatePerfectScore', record.rules, record.seed),
    enabled: hasBotScore,
  });
  // An unread game may have a higher score.
  const [summary, games] = listing.data?.isPartial === false ? assessActiveGame(game, listing.data.games) : [];
  const best = summary && findPersonalBest(summary, games!);
  const hasLiveBest = useIsLive(game) && !!best;
  useEffect(() => {
    if (!hasLiveBest) return undefined;
    const timer = setTimeout(playFinishEffects, BEST_EFFECT_DELAY_MS, 'best');
    return () => clearTimeout(timer);
  }, [hasLiveBest]);

  function describeHighlight() {
    if (listing.isPending) return undefined;
    if (best) {
      const { seat, margin } = best;
      const playerName = getSeatName(seat);
      return state.seats.length === 1 || isSecondPerson(seat)
        ? t`Personal best, by ${margin}!`
        : t`Personal best for ${playerName}!`;
    }
    const score = computeFinalScores(state)[0]!;
    const { target = Infinity } = record;
    if (score > target && !record.challenger) return t`You beat ${target} by ${ph({ margin: score - target })}`;
    if (botScore.isLoading) return undefined;
    if (hasBotScore && score > (botScore.data ?? Infinity))
      return t`You beat the perfect bot by ${ph({ margin: score - botScore.data! })}`;
    const dayCount = games && record.daily === today ? computeStreak(games, today) : 0;
    return dayCount >= MIN_STREAK_DAY_COUNT
      ? plural(dayCount, { one: '#-day streak', other: '#-day streak' })
      : describeCard(game);
  }
  const text = describeHighlight();
  return (
    <p aria-live="polite" className="min-h-8 wide:min-h-9">
      {text && (
        <b className="highlight inline-block rounded-2xl bg-amber/15 px-3.5 py-1 wrap-anywhere text-amber wide:text-lg">
          <span aria-hidden>★ </span>
          {text}
        </b>
      )}
    </p>
  );
}
