// Starts a game against a bot from a solo game, without the New game page.
import { t } from '@lingui/core/macro';
import { getBotName } from '../../../components/players.tsx';
import { Dialog } from '../../../components/ui/dialog.tsx';
import { BOT_LEVELS, type BotLevel } from '../../../engine/game/game-state.ts';
import { findFreeNumber, getStoredSeat } from '../../../engine/game/identity.ts';
import { getActiveGame, type Game } from '../../../stores/game/game.ts';
import { startGame } from '../../../stores/game/open-game.ts';
import { closeDialog } from '../overlay-state.ts';

export const canOfferBotGame = ({ record: { dice, daily, target }, state: { seats } }: Game) =>
  seats.length === 1 && !seats[0]!.bot && dice === 'virtual' && !daily && target === undefined;

/** Keeps the active game's rules and player. That game stays in storage unless its log is empty. */
export function startBotGame(level: BotLevel = 'medium') {
  const {
    record: { rules, dice },
    state: { seats },
  } = getActiveGame();
  startGame({
    rules,
    dice,
    seats: [...seats.map(getStoredSeat), { name: '', bot: level, number: findFreeNumber(seats) }],
  });
}

/** Asks for confirmation before a game in progress is left. */
export function BotGameDialog() {
  return (
    <Dialog title={t`Play a bot`} onClose={closeDialog}>
      <p>{t`This starts a new game. The one you are playing waits in History.`}</p>
      <div className="mt-4 grid grid-cols-3 gap-2 narrow:flex narrow:flex-col">
        {BOT_LEVELS.map((level) => (
          <button
            key={level}
            data-once
            className="button primary min-h-12 px-0 text-[0.8125rem]"
            onClick={() => startBotGame(level)}
          >
            {getBotName(level)}
          </button>
        ))}
        <button data-once data-focus className="button col-span-3 mt-1" onClick={closeDialog}>
          {t`Stay in this game`}
        </button>
      </div>
    </Dialog>
  );
}
