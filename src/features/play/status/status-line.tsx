import { t } from '@lingui/core/macro';
import { formatList } from '../../../components/formatters.ts';
import { useIsHeuristicFallback } from '../../../stores/game/bot-turns.ts';
import { requestHint, useAdvice, useCheckStatus, getCoachMode } from '../../../stores/coach/advice.ts';
import { getActiveBotLevel, getActivePosition, useGame, isLocalTurn, type Game } from '../../../stores/game/game.ts';
import { useSettings } from '../../../stores/settings.ts';
import { CoachStatus } from '../../../components/ui/coach-status.tsx';
import { useAnnouncedValue } from '../../../components/ui/dialog.tsx';
import { BestMove } from './hint.tsx';
import { Tip, useTurnTip } from './tips.tsx';
import { PlayerMessage, getSeatName, isSecondPerson } from '../../../components/players.tsx';
import { describeJoker } from '../../../components/describe-move.tsx';
import { listLatestScores, describeUndo } from './describe-events.ts';
import { ScoreMessage } from './latest-scores.tsx';
import { openDialog } from '../overlay-state.ts';
import { formatActionError } from '../../../components/errors/format-action-error.ts';

/** Shows the first that applies of: an action error, a hint, a joker, and the next step. */
export function StatusLine({ game }: { game: Game }) {
  const actionError = useGame((store) => store.actionError);
  // A hint that is requested from a dialog, such as a warning, appears once a screen reader can announce it.
  const hasHint = useAdvice((advice) => !!advice.isRequested && !advice.warning);
  const isRequested = useAnnouncedValue(hasHint) && hasHint;
  const notice = useCheckNotice(game);
  return (
    <div className="flex min-w-0 grow flex-col justify-center self-stretch">
      <div aria-live="polite">
        {actionError ? (
          <b className="text-danger">{formatActionError(actionError)}</b>
        ) : isRequested ? (
          <Hint game={game} />
        ) : (
          notice && <b className="text-accent">{notice}</b>
        )}
      </div>
      {!actionError && !isRequested && <Guidance key={game.actions.length} game={game} isCompact={!!notice} />}
    </div>
  );
}

/** Returns the text that reports a pending or missing check while the coach is set to warn. */
function useCheckNotice(game: Game) {
  const isWarningEnabled = useSettings((settings) => getCoachMode(game, settings) === 'warn');
  const hasPendingMove = useAdvice(({ pendingMove }) => !!pendingMove);
  const { isSuspended, uncheckedGameId } = useCheckStatus();
  if (!isWarningEnabled) return undefined;
  if (game.state.rules.isApproximate) return t`No warnings under these house rules.`;
  if (hasPendingMove) return t`Checking your move…`;
  if (isSuspended && !getActiveBotLevel(game)) return t`Moves are unchecked until the coach answers.`;
  return uncheckedGameId === game.record.id ? t`Your last move was unchecked.` : undefined;
}

/** Renders nothing in a solo game. */
function TurnLabel({ game: { state, table } }: { game: Game }) {
  if (state.seats.length === 1) return null;
  const seat = state.seats[state.player]!;
  return (
    <b className="text-foreground">
      {isSecondPerson(seat) || table?.ownPlayers.join() === String(state.player) ? (
        t`Your turn.`
      ) : (
        <PlayerMessage name={getSeatName(seat)} formatMessage={(playerName) => t`${playerName}’s turn.`} />
      )}{' '}
    </b>
  );
}

function Hint({ game }: { game: Game }) {
  const { ranking, position, error } = useAdvice();
  const hasCaption = game.state.seats.length > 1;
  return (
    <>
      {hasCaption && (
        <p className="text-xs leading-3 text-muted wide:text-sm wide:leading-4">
          <TurnLabel game={game} />
        </p>
      )}
      {ranking && position ? (
        <BestMove game={game} position={position} ranking={ranking} isCompact={hasCaption} />
      ) : (
        <CoachStatus query={{ error, refetch: requestHint }} />
      )}
    </>
  );
}

function describeNextStep(game: Game) {
  const { dice, throwsLeft } = getActivePosition(game);
  const isReal = game.record.dice === 'real';
  if (dice.length === 0) return isReal ? t`Tap a box, or tap in the dice.` : t`Throw the dice.`;
  return !isReal && throwsLeft > 0 ? t`Tap dice to hold them, or score.` : t`Choose a category.`;
}

/** The last score, or after the turns of several bots, the points of each as a link to the details. */
function PreviousScores({ game }: { game: Game }) {
  const scores = listLatestScores(game);
  const humanIndex = scores.findIndex(({ player }) => !game.state.seats[player]!.bot);
  const botScores = humanIndex < 0 ? scores : scores.slice(0, humanIndex);
  if (!scores[0]) return null;
  const pointList = formatList(botScores.map(({ points, extra }) => points + extra).reverse());
  return (
    <span className="block truncate text-muted">
      {botScores.length > 1 && !getActiveBotLevel(game) ? (
        <button
          className="link"
          onClick={() => openDialog({ kind: 'latest-scores' })}
        >{t`The bots scored ${pointList}.`}</button>
      ) : (
        <ScoreMessage game={game} score={scores[0]} />
      )}
    </span>
  );
}

/** `isCompact` omits the previous score, to leave one line free. */
function Guidance({ game, isCompact }: { game: Game; isCompact: boolean }) {
  const { state } = game;
  const isGuessing = useIsHeuristicFallback() && !!getActiveBotLevel(game);
  const position = getActivePosition(game);
  const tip = useTurnTip(game);
  const joker = describeJoker(state.rules, position);
  const undoText = describeUndo(game);
  if (joker && !undoText) {
    return (
      <p className="text-[0.8125rem] wide:text-base">
        <TurnLabel game={game} />
        <b className="text-accent">{joker}</b>
      </p>
    );
  }
  if (tip && !isCompact && !undoText)
    return (
      <Tip tip={tip}>
        <TurnLabel game={game} />
      </Tip>
    );

  return (
    <p>
      {isGuessing && !isCompact && (
        <span className="block text-xs text-accent wide:text-base">{t`No coach: plays by rule of thumb.`}</span>
      )}
      {undoText && <b className="block truncate text-accent">{undoText}</b>}
      {!undoText && !isCompact && !isGuessing && position.dice.length === 0 && <PreviousScores game={game} />}
      <TurnLabel game={game} />
      {isLocalTurn(game) && describeNextStep(game)}
    </p>
  );
}
