import { ph, t } from '@lingui/core/macro';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { formatDate, formatConjunction } from '../../../components/formatters.ts';
import { getSeatName } from '../../../components/players.tsx';
import { LinkCard } from '../../../components/ui/page.tsx';
import { useToday } from '../../../components/ui/use-today.ts';
import { computeFinalScores } from '../../../engine/game/game-state.ts';
import { createReviewLink } from '../../../services/links/play-link.ts';
import { ignoreLateTaps } from '../../../services/repeat-guard.ts';
import { useCheckStatus } from '../../../stores/coach/advice.ts';
import { useIsLive } from '../../../stores/game/game-events.ts';
import type { Game } from '../../../stores/game/game.ts';
import { startGame } from '../../../stores/game/open-game.ts';
import { findOwnPlayer } from '../../../stores/owner.ts';
import { playFinishEffects } from '../effects/play-effects.ts';
import { openDialog } from '../overlay-state.ts';
import { RaceComparison, ReplyButton } from '../race/race-comparison.tsx';
import { Scorecards } from '../scorecards.tsx';
import { describeResult } from './describe-result.ts';
import { ResultHighlight } from './highlight.tsx';
import { Placings, Tally } from './placings.tsx';
import { createRematchSetup } from './rematch.ts';
import { isHumanWin } from './results.ts';
function listNotes({ record, state }: Game, today: string, isLastMoveUnchecked: boolean) {
  const { daily, target } = record;
  const helpedNames = formatConjunction(state.seats.filter(({ helped }) => helped).map(getSeatName));
  return [
    daily &&
      (daily === today
        ? t`Today’s game`
        : t`Daily game of ${ph({ date: formatDate(daily, { day: 'numeric', month: 'long' }) })}`),
    target !== undefined && !record.challenger && t`The score to beat was ${target}`,
    record.start && t`Unranked: played on from a position`,
    record.helped && t`Played with help`,
    helpedNames && t`Played with help: ${helpedNames}`,
    isLastMoveUnchecked && t`Your last move was unchecked`,
    record.guessed && t`A bot played without the coach`,
    record.replayed && t`A replay of these dice`,
  ].filter(Boolean);
}

/** The score, one highlight, the card and what to do next. Review has every judgement. */
export function GameResult({ game, onRematch }: { game: Game; onRematch?: () => void }) {
  const { record, state, states } = game;
  const headingRef = useRef<HTMLHeadingElement>(null);
  useEffect(() => headingRef.current?.focus(), []);
  const isLive = useIsLive(game);
  const isWin = isHumanWin(game);
  useEffect(() => {
    if (isLive) playFinishEffects(isWin ? 'win' : 'finish');
  }, [isLive, isWin]);
  const today = useToday();
  const notes = listNotes(
    game,
    today,
    useCheckStatus(({ uncheckedGameId }) => uncheckedGameId === record.id),
  );
  // A bot's last move replaces Fast and Skip with this section.
  const sectionRef = useRef<HTMLElement>(null);
  const isEndedByBot = !!state.seats[states.at(-2)!.player]!.bot;
  useLayoutEffect(() => {
    if (isEndedByBot) ignoreLateTaps(sectionRef.current!);
  }, [isEndedByBot]);
  const isSolo = state.order.length === 1 && !record.challenger;
  const canReply = record.challenger && (!record.isReply || record.challenger.awaitsReply);

  return (
    <section
      ref={sectionRef}
      data-live={isLive || undefined}
      className="flex grow flex-col gap-2.5 tablet:gap-4 wide:grid wide:max-h-200 wide:grid-cols-2 wide:grid-rows-[1fr_auto_1fr] wide:gap-x-12 wide:gap-y-5"
    >
      <div className="grid grid-cols-1 gap-1 text-center wide:gap-2 wide:self-end">
        <p className="text-sm text-muted wide:text-base">{notes.join(' · ') || t`Game over`}</p>
        <h2
          ref={headingRef}
          tabIndex={-1}
          aria-label={isSolo ? describeResult(game) : undefined}
          className={`font-black tracking-tight text-balance wrap-anywhere ${isSolo ? 'text-6xl/15 wide:text-9xl' : 'line-clamp-3 text-[1.75rem]/8 wide:text-5xl/14'} ${isWin ? 'text-amber' : ''}`}
        >
          {isSolo ? computeFinalScores(state)[state.order[0]!] : describeResult(game)}
        </h2>
        <ResultHighlight game={game} />
        {state.order.length > 2 && <Placings game={game} />}
        {state.order.length > 1 && <Tally game={game} />}
      </div>
      <div className="flex max-h-160 grow flex-col wide:col-start-1 wide:row-span-3 wide:row-start-1 wide:max-h-none">
        <Scorecards game={game} visiblePlayer={findOwnPlayer(state.seats)} />
      </div>
      <div className="grid grid-cols-1 gap-2.5">
        {record.challenger && <RaceComparison game={game} />}
        {record.daily === today && (
          <LinkCard href="#/practice" title={t`Today’s practice`}>{t`Your own mistakes, and fresh positions`}</LinkCard>
        )}
        {game.table?.ownPlayers.length !== 0 && (
          <LinkCard
            href={createReviewLink(game.key)}
            title={t`See how you played`}
          >{t`What went well, and what to try next`}</LinkCard>
        )}
      </div>
      <div className={`action-bar wide:self-start ${canReply ? 'flex-wrap' : ''}`}>
        {canReply && (
          <div className="grid w-full gap-2 *:[button]:min-h-12">
            <ReplyButton record={record} />
          </div>
        )}
        <button
          data-once
          disabled={game.table?.ownPlayers.length === 0}
          className={`button grow ${canReply ? '' : 'primary'}`}
          onClick={onRematch ?? (() => startGame(createRematchSetup(game)))}
        >{t`Play again`}</button>
        <button className="button px-6" onClick={() => openDialog({ kind: 'share' })}>{t`Share`}</button>
      </div>
    </section>
  );
}
