import { plural, t } from '@lingui/core/macro';
import { DiceRow } from '../../../components/dice/dice-row.tsx';
import { useIsWide } from '../../../components/ui/use-is-wide.ts';
import { getPosition } from '../../../engine/game/game-state.ts';
import { findDieIndices } from '../../../engine/rules/dice.ts';
import { THROWS_PER_TURN } from '../../../engine/rules/rule-sets.ts';
import { useHintMove, requestHint, getCoachMode } from '../../../stores/coach/advice.ts';
import { skipBotTurns } from '../../../stores/game/bot-turns.ts';
import { useEffects, useIsLive } from '../../../stores/game/game-events.ts';
import { isLocalTurn, getActiveBotLevel, findUndo, type Game } from '../../../stores/game/game.ts';
import { toggleHold, undoLastEdit } from '../../../stores/game/moves.ts';
import { useSettings, updateSettings } from '../../../stores/settings.ts';
import { CelebrationBanner } from '../effects/celebration.tsx';
import { playCue } from '../effects/play-effects.ts';
import { submitThrow, useOverlays } from '../overlay-state.ts';
import { RealDiceInput } from '../real-dice/real-dice-input.tsx';
import { SidePanel } from '../status/side-panel.tsx';
import { StatusLine } from '../status/status-line.tsx';
import { Standings } from '../win-bar/standings.tsx';
import { KeepPrompt } from './keep-prompt.tsx';

function handleToggle(dieIndex: number) {
  toggleHold(dieIndex);
  playCue('hold');
}

function DiceTray({ game }: { game: Game }) {
  const hint = useHintMove();
  const { record, state } = game;
  const isSorted = useSettings(({ sortDice }) => sortDice);
  const lastThrow = useIsLive(game) ? state.throws.at(-1) : undefined;
  const glow = useEffects(({ celebration }) => celebration?.kind);
  const canThrow = getPosition(state).throwsLeft > 0;
  return (
    <DiceRow
      count={state.rules.diceCount}
      dice={state.dice}
      held={canThrow ? record.held : []}
      advised={hint?.kind === 'hold' ? findDieIndices(state.dice, hint.dice, record.held) : undefined}
      lastThrow={lastThrow && { number: state.throws.length, held: lastThrow.held }}
      isSorted={isSorted}
      isIdle={record.log.length === 0}
      glow={glow}
      onToggle={canThrow && isLocalTurn(game) ? handleToggle : undefined}
    />
  );
}

function ThrowButton({ game: { record, state } }: { game: Game }) {
  const { throwsLeft } = getPosition(state);
  const savedThrows = Math.min(throwsLeft, state.sheets[state.player]!.savedThrows);
  const diceCount = throwsLeft > 0 ? state.rules.diceCount - record.held.length : 0;
  // Saved throws have no upper limit, so they are shown as numbers.
  const hasPips = !state.rules.savesThrows;
  return (
    <button
      data-once
      aria-disabled={throwsLeft === 0}
      className={`button min-w-0 grow basis-0 px-1 leading-none! narrow:basis-auto narrow:order-first narrow:w-full two-column:max-md:text-sm wide:text-xl ${hasPips ? 'text-lg' : ''} ${diceCount > 0 ? 'primary' : ''}`}
      onClick={submitThrow}
    >
      {diceCount > 0
        ? plural(diceCount, { one: 'Throw # die', other: 'Throw # dice' })
        : t({ message: 'Throw', context: 'verb' })}{' '}
      <span className={hasPips ? 'sr-only' : 'text-left text-xs leading-3.5 font-medium whitespace-nowrap'}>
        {plural(throwsLeft, { one: '# left', other: '# left' })}{' '}
        {savedThrows > 0 && (
          <small className="block text-xs">{plural(savedThrows, { one: '# saved', other: '# saved' })}</small>
        )}
      </span>
      {hasPips && (
        <span className="flex shrink-0 gap-0.75">
          {Array.from({ length: THROWS_PER_TURN }, (_, index) => (
            <span
              key={index}
              className={`size-2.5 rounded-full ${index < throwsLeft ? 'border-5' : 'border-[1.5px]'}`}
            />
          ))}
        </span>
      )}
      <kbd aria-hidden className="hidden wide:pointer-fine:inline">
        Enter
      </kbd>
    </button>
  );
}

const BUTTON_CLASSES = 'button min-h-9 shrink-0 px-2.5 text-sm wide:min-h-11 wide:px-5 wide:text-base';

/** Positioned where a human turn has no control, so that a late tap activates nothing. */
function BotControls() {
  const speed = useSettings(({ botSpeed }) => botSpeed);
  return (
    <>
      <button
        aria-pressed={speed !== 'normal'}
        className={`${BUTTON_CLASSES} ${speed === 'normal' ? '' : 'selected'}`}
        onClick={() => updateSettings({ botSpeed: speed === 'normal' ? 'fast' : 'normal' })}
      >
        {t({ message: 'Fast', comment: 'Toggles the speed of bots' })}
      </button>
      <button className={BUTTON_CLASSES} onClick={skipBotTurns}>
        {t({ message: 'Skip', comment: 'Skips the animation of bot turns' })}
      </button>
    </>
  );
}

/** The status line, dice and buttons. */
export function Controls({ game, hasWinBar }: { game: Game; hasWinBar: boolean }) {
  const { record, state } = game;
  const isWide = useIsWide();
  const keepPrompt = useOverlays((overlays) => overlays.keep);
  const hasCoach = useSettings((settings) => getCoachMode(game, settings) !== 'off');
  const isBot = !!getActiveBotLevel(game);
  const { throwsLeft } = getPosition(state);

  const undoButton = (
    <button
      data-once
      aria-disabled={!findUndo(game)}
      className="button px-3 text-sm wide:px-5 wide:text-base"
      onClick={undoLastEdit}
    >{t`Undo`}</button>
  );
  const hintButton = hasCoach && (
    <button
      aria-disabled={!isLocalTurn(game)}
      aria-keyshortcuts="?"
      className="button px-3.5 text-sm wide:px-5 wide:text-base"
      onClick={requestHint}
    >{t`Hint`}</button>
  );

  return (
    <div
      className={`flex min-w-0 flex-col justify-center gap-x-2 ${record.dice === 'real' ? '' : 'tall:grow'} tall:gap-y-1.5 wide:justify-start wide:gap-y-3 ${hasWinBar ? '' : 'wide:pt-[6vh]'}`}
    >
      {isWide && hasWinBar && <Standings game={game} visiblePlayer={state.player} />}
      <div className="relative flex min-h-9.5 items-center gap-x-1.5 justify-center text-center text-sm leading-4 tablet:min-h-14 tablet:text-base wide:h-12 wide:text-lg wide:leading-6">
        <CelebrationBanner />
        {keepPrompt ? <KeepPrompt game={game} prompt={keepPrompt} /> : <StatusLine game={game} />}
        {isBot && game.table?.ownPlayers.length !== 0 && <BotControls />}
      </div>
      {record.dice === 'real' ? (
        <RealDiceInput game={game} undoButton={undoButton} hintButton={hintButton} />
      ) : (
        <>
          <DiceTray game={game} />
          <div className="mt-2.5 flex min-h-12 gap-2 narrow:flex-wrap narrow:*:grow wide:h-14">
            {undoButton}
            {!isLocalTurn(game) ? (
              <span className="grow self-center text-center text-sm text-muted wide:text-base">
                {t`Throws left: ${throwsLeft}`}
              </span>
            ) : (
              <ThrowButton game={game} />
            )}
            {hintButton}
          </div>
        </>
      )}

      {isWide && <SidePanel game={game} />}
    </div>
  );
}
