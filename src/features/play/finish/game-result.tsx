import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useDeferredValue, useEffect, useLayoutEffect, useRef } from 'react';
import { computeFinalScores, findWinners } from '../../../engine/game/game-state.ts';
import { useCheckStatus } from '../../../stores/advice.ts';
import type { Game } from '../../../stores/game.ts';
import { PlayerMessage, PlayerName } from '../../../components/ui/player-name.tsx';
import { ignoreLateTaps } from '../../../services/repeat-guard.ts';
import { formatPoints, getFormatLocale } from '../../../components/formatters.ts';
import { isDefaultName } from '../../../components/player-names.ts';
import { useIsLive } from '../../../stores/effects.ts';
import { getCardState } from '../../../stores/race-card.ts';
import { isOwnerName } from '../../../stores/settings.ts';
import { isHumanWin } from '../../../stores/results.ts';
import { RaceComparison } from '../race/race-comparison.tsx';
import { RaceHeading } from '../race/race-heading.tsx';
import { Emblem } from './emblem.tsx';
import { playFinishEffects } from './finish-effects.ts';
import { PersonalBest } from './personal-best.tsx';
import { Placings } from './placings.tsx';
import { ResultDetails } from './result-details.tsx';
import { Tally } from './tally.tsx';

export default function GameResult({ game }: { game: Game }) {
  const { record, state, states } = game;
  const headingRef = useRef<HTMLHeadingElement>(null);
  useEffect(() => headingRef.current?.focus(), []);
  // The heading is painted first; the details render in a background update.
  const hasDetails = useDeferredValue(true, false);
  const isLive = useIsLive(game);
  const isWin = isHumanWin(game);
  useEffect(() => {
    if (isLive) playFinishEffects(isWin ? 'win' : 'finish');
  }, [isLive, isWin]);
  const isLastMoveUnchecked = useCheckStatus(({ uncheckedGameId }) => uncheckedGameId === record.id);

  // A bot's last move replaces Fast and Skip with this section.
  const sectionRef = useRef<HTMLElement>(null);
  const isEndedByBot = !!state.seats[states.at(-2)!.player]!.bot;
  useLayoutEffect(() => {
    if (isEndedByBot) ignoreLateTaps(sectionRef.current!);
  }, [isEndedByBot]);

  const notes = [
    record.daily && t`Daily game of ${ph({ date: record.daily })}`,
    record.start && t`Unranked: played on from a position`,
    record.helped && t`Played with help`,
    isLastMoveUnchecked && t`Your last move was unchecked`,
    record.guessed && t`A bot played without the coach`,
    record.replayed && t`A replay of these dice`,
  ];

  return (
    <section
      ref={sectionRef}
      data-live={isLive || undefined}
      data-pending-result={!hasDetails || undefined}
      className="flex flex-col gap-2"
    >
      <div className="overflow-x-clip text-center">
        <Emblem isWin={isWin} />
        <h2
          ref={headingRef}
          tabIndex={-1}
          className={`relative text-[1.75rem]/9 font-black tracking-tight text-balance wide:text-4xl/12 ${isWin ? 'text-amber' : ''}`}
        >
          {record.challenger && isOwnerName(state.seats[0]!.name) ? (
            <RaceHeading record={record} />
          ) : (
            <ResultHeading state={getCardState(game)} />
          )}
        </h2>
        <p className="text-sm text-muted">{[t`Game over`, ...notes.filter(Boolean)].join(' · ')}</p>
        <div aria-live="polite" className="h-8 pt-1">
          {hasDetails && <PersonalBest game={game} />}
        </div>
      </div>
      {state.seats.length > 1 && <Placings game={game} />}
      {state.order.length > 1 && <Tally game={game} />}
      {hasDetails && record.challenger && <RaceComparison game={game} />}
      {hasDetails && <ResultDetails game={game} />}
    </section>
  );
}

function ResultHeading({ state }: Pick<Game, 'state'>) {
  const winners = findWinners(state);
  const names = winners.map((player) => state.seats[player]!.name);
  const score = computeFinalScores(state)[winners[0]!]!;
  if (state.order.length === 1) return formatPoints(score);
  if (names.length > 1)
    return (
      <Trans>
        <PlayerList names={names} /> share the win with {score}
      </Trans>
    );
  const name = names[0]!;
  if (isDefaultName(name)) return t`You win with ${score}`;
  return <PlayerMessage name={name} formatMessage={(playerName) => t`${playerName} wins with ${score}`} />;
}

const PlayerList = ({ names }: { names: string[] }) =>
  new Intl.ListFormat(getFormatLocale())
    .formatToParts(names)
    .map(({ type, value }, index) => (type === 'element' ? <PlayerName key={index}>{value}</PlayerName> : value));
