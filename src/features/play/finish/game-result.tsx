import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { formatPoints, getFormatLocale } from '../../../components/formatters.ts';
import { PlayerMessage, PlayerName, getSeatName, isSecondPerson } from '../../../components/players.tsx';
import { computeFinalScores, findWinners } from '../../../engine/game/game-state.ts';
import { ignoreLateTaps } from '../../../services/repeat-guard.ts';
import { useCheckStatus } from '../../../stores/coach/advice.ts';
import { useIsLive } from '../../../stores/game/game-events.ts';
import type { Game } from '../../../stores/game/game.ts';
import { playFinishEffects } from '../effects/play-effects.ts';
import { RaceComparison, RaceHeading } from '../race/race-comparison.tsx';
import { PersonalBest } from './personal-best.tsx';
import { Placings, Tally } from './placings.tsx';
import { ResultDetails } from './result-details.tsx';
import { isHumanWin } from './results.ts';

const TROPHY_PATH = 'M14 7h20v12a10 10 0 0 1-7.5 9.7V35H31l2 6H15l2-6h4.5v-6.3A10 10 0 0 1 14 19z';
const FLAG_PATH = 'M11 7h3v35h-3zM16 8h6v6h-6zm12 0h6v6h-6zm-6 6h6v6h-6zm12 0h6v6h-6zm-18 6h6v6h-6zm12 0h6v6h-6z';

/** A trophy for a win, and otherwise a chequered flag. */
const Emblem = ({ isWin }: { isWin: boolean }) => (
  <div
    className={`emblem relative isolate mx-auto size-16 wide:size-24 ${isWin ? 'emblem-rays text-amber' : 'text-muted'}`}
  >
    <svg viewBox="0 0 48 48" aria-hidden className="fill-current">
      <path d={isWin ? TROPHY_PATH : FLAG_PATH} />
      {isWin && (
        <>
          <path d="M14 11H8v3q0 8 8 9M34 11h6v3q0 8-8 9" className="fill-none stroke-current stroke-[2.5]" />
          <path d="M20 13v0M28 13v0M24 17v0M20 21v0M28 21v0" strokeLinecap="round" className="stroke-pip stroke-3" />
        </>
      )}
    </svg>
  </div>
);

export function GameResult({ game }: { game: Game }) {
  const { record, state, states } = game;
  const headingRef = useRef<HTMLHeadingElement>(null);
  useEffect(() => headingRef.current?.focus(), []);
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
    <section ref={sectionRef} data-live={isLive || undefined} className="flex flex-col gap-2">
      <div className="overflow-x-clip text-center">
        <Emblem isWin={isWin} />
        <h2
          ref={headingRef}
          tabIndex={-1}
          className={`relative text-[1.75rem]/9 font-black tracking-tight text-balance wide:text-4xl/12 ${isWin ? 'text-amber' : ''}`}
        >
          {record.challenger ? <RaceHeading record={record} /> : <ResultHeading state={state} />}
        </h2>
        <p className="text-sm text-muted">{[t`Game over`, ...notes.filter(Boolean)].join(' · ')}</p>
        <div aria-live="polite" className="h-8 pt-1">
          <PersonalBest game={game} />
        </div>
      </div>
      {state.seats.length > 1 && <Placings game={game} />}
      {state.order.length > 1 && <Tally game={game} />}
      {record.challenger && <RaceComparison game={game} />}
      <ResultDetails game={game} />
    </section>
  );
}

function ResultHeading({ state }: Pick<Game, 'state'>) {
  const winners = findWinners(state);
  const seats = winners.map((player) => state.seats[player]!).sort((a, b) => +isSecondPerson(b) - +isSecondPerson(a));
  const names = seats.map(getSeatName);
  const score = computeFinalScores(state)[winners[0]!]!;
  if (state.order.length === 1) return formatPoints(score);
  if (names.length > 1 && isSecondPerson(seats[0]!))
    return (
      <Trans context="the list starts with “You”">
        <PlayerList names={names} /> share the win with {score}
      </Trans>
    );
  if (names.length > 1)
    return (
      <Trans>
        <PlayerList names={names} /> share the win with {score}
      </Trans>
    );
  const name = names[0]!;
  if (isSecondPerson(seats[0]!)) return t`You win with ${score}`;
  return <PlayerMessage name={name} formatMessage={(playerName) => t`${playerName} wins with ${score}`} />;
}

const PlayerList = ({ names }: { names: string[] }) =>
  new Intl.ListFormat(getFormatLocale())
    .formatToParts(names)
    .map(({ type, value }, index) => (type === 'element' ? <PlayerName key={index}>{value}</PlayerName> : value));
