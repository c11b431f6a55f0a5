import { t } from '@lingui/core/macro';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { formatList, formatWinProbability } from '../../../components/formatters.ts';
import { getSeatName, getPlayerColor } from '../../../components/players.tsx';
import { listPlayers, type GameState } from '../../../engine/game/game-state.ts';
import { sumValues } from '../../../engine/rules/dice.ts';
import { hasCalibratedEstimates } from '../../../engine/win/calibration.ts';
import { findRequiredScore, type RequiredScore } from '../../../engine/win/required-score.ts';
import { queryWinProbabilities } from '../../../stores/coach/queries.ts';
import type { Game } from '../../../stores/game/game.ts';

function describeRequiredScore(required: RequiredScore) {
  const { winPoints, tiePoints, jokerPoints, jokerTiePoints } = required;
  if (required.isAnyScoreEnough) return t`any score wins`;
  const clauses = [
    winPoints !== undefined && t({ message: `${winPoints} wins`, comment: 'Scoring this many points wins the game' }),
    tiePoints !== undefined && t({ message: `${tiePoints} ties`, comment: 'Scoring this many points ties the game' }),
    jokerPoints !== undefined && (required.isAnyJokerEnough ? t`a joker wins` : t`a joker with ${jokerPoints} wins`),
    jokerPoints === undefined && jokerTiePoints !== undefined && t`a joker with ${jokerTiePoints} ties`,
  ].filter((clause) => clause !== false);
  return clauses.length > 0 ? formatList(clauses) : t`no score is enough`;
}

const RETRY_DELAY_MS = 3000;
const ESTIMATE_MASK = 'repeating-linear-gradient(120deg, #000 0 5px, #0007 5px 8px)';

/** Each segment spans the track and is clipped, so that a change causes no layout shift. */
const Segments = ({
  state,
  probabilities,
  isEstimate,
}: {
  state: GameState;
  probabilities: readonly number[];
  isEstimate: boolean;
}) =>
  state.order.map((player, orderIndex) => {
    // A pending query leaves the previous result, which lacks a player who has just joined.
    const probability = probabilities[player] ?? 0;
    const start = 100 * sumValues(state.order.slice(0, orderIndex).map((other) => probabilities[other] ?? 0));
    const gap = start > 0 ? 2 : 0;
    return (
      <span
        key={player}
        className="absolute inset-0 duration-500 forced-color-adjust-none motion-safe:transition-[clip-path]"
        style={{
          background: getPlayerColor(state.seats[player]!),
          clipPath: `inset(0 ${100 - start - 100 * probability}% 0 calc(${start}% + ${gap}px))`,
          maskImage: isEstimate ? ESTIMATE_MASK : undefined,
        }}
      />
    );
  });

/** The setting that shows the bar. Among several people it is off by default, because it discourages whoever trails. */
export const getWinBarSetting = ({ state }: Game) =>
  state.seats.filter(({ bot }) => !bot).length > 1 ? 'groupWinBar' : 'winBar';

export function WinBar({ game }: { game: Game }) {
  const { record, state } = game;
  const { data, isFetching, failureCount } = useQuery({
    // A sheet changes only between turns, so no throw or hold repeats the query.
    queryKey: ['win-probabilities', record.id, state.sheets, state.order],
    queryFn: ({ signal }) => queryWinProbabilities(game, signal),
    placeholderData: keepPreviousData,
    // The bar has no Retry button.
    retry: true,
    retryDelay: RETRY_DELAY_MS,
  });
  const isError = failureCount > 0;
  const isUnreliable = data?.method === 'estimated' && !hasCalibratedEstimates(state.rules, state.order.length);
  const result = isError || isUnreliable ? undefined : data;
  const isEstimate = result?.method === 'estimated';
  const requiredScore = findRequiredScore(state, record.target);
  const requirement = requiredScore && describeRequiredScore(requiredScore);
  const isCompact = state.seats.length > 2;

  const figures =
    result &&
    listPlayers(state).map((player, displayIndex) => {
      const probability = result.probabilities[player];
      if (probability === undefined || !state.order.includes(player))
        return isCompact && !requirement && <span key={player} className="grow basis-0" />;
      const chance = formatWinProbability(probability, { isEstimate, isCertain: result.isCertain[player] });
      const playerName = getSeatName(state.seats[player]!);
      // The requirement takes the space of the finished players' figures.
      const isHidden = requirement && isCompact && player !== state.player;
      return (
        <span
          key={player}
          className={`${isHidden ? 'sr-only' : 'shrink-0'} ${isCompact && !requirement ? 'grow basis-0 text-center' : ''} ${displayIndex > 0 && !isCompact ? 'order-last' : ''}`}
        >
          <span className="sr-only">
            {isEstimate ? t`${playerName}: estimated at ${chance}.` : t`${playerName}: ${chance}.`}
          </span>
          <span aria-hidden>{displayIndex === 0 && !isCompact && !requirement ? t`${chance} to win` : chance}</span>
        </span>
      );
    });
  const note = requirement ?? (isError ? t`Win chances are unavailable.` : isUnreliable && t`No chances yet`);

  return (
    <section
      aria-label={t`Chance to win`}
      title={t`People are taken to play well, and bots at their level.`}
      aria-busy={isFetching && !isError}
    >
      <div className="relative h-1.5 overflow-hidden rounded-full bg-raised wide:h-2">
        {result && <Segments state={state} probabilities={result.probabilities} isEstimate={isEstimate} />}
      </div>
      <p
        key={JSON.stringify([result, note])}
        className="relative flex justify-between gap-x-1 text-xs/3.5 whitespace-nowrap text-muted narrow:flex-wrap wide:text-sm/5"
      >
        {figures}
        {note && (
          <b className={`mx-auto truncate first-letter:uppercase ${requirement ? 'text-foreground' : 'font-normal'}`}>
            {note}
          </b>
        )}
      </p>
    </section>
  );
}
