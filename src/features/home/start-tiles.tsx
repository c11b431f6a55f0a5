import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { BotFace } from '../../components/avatar.tsx';
import { DiceDrawing } from '../../components/dice/dice-drawing.tsx';
import { getBotLevelLabel, getBotName } from '../../components/players.tsx';
import { Dialog } from '../../components/ui/dialog.tsx';
import { Icon } from '../../components/ui/icon.tsx';
import { navigateTo } from '../../components/ui/route.ts';
import { getBotAverages } from '../../engine/bots/bot-averages.ts';
import { BOT_LEVELS } from '../../engine/game/game-state.ts';
import { OWNER_ID } from '../../engine/game/identity.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import { getPlayerResults, summarizeResults } from '../../engine/statistics/results.ts';
import type { GameSummary } from '../../engine/statistics/summary.ts';
import { startOwnerGame } from '../../stores/game/quick-start.ts';
interface TileProps {
  title: string;
  detail: string;
  /** The picture. */
  children: ReactNode;
  onClick: () => void;
}

const Tile = ({ title, detail, children, onClick }: TileProps) => (
  <button
    data-once
    className="flex min-w-0 flex-col justify-between gap-1.5 rounded-2xl border border-line/40 bg-raised p-2.5 text-left hover:border-line tablet:p-6 wide:p-5"
    onClick={onClick}
  >
    <span className="flex gap-1 *:size-8 tablet:*:size-16 wide:*:size-14">{children}</span>
    <span className="leading-5 wrap-anywhere">
      <b className="block tracking-tighter tablet:text-2xl wide:text-xl">{title}</b>{' '}
      <span className="block text-sm/4.5 text-muted">{detail}</span>
    </span>
  </button>
);

function BotDialog({ rules, onClose }: { rules: Rules; onClose: () => void }) {
  const averages = getBotAverages(rules);
  return (
    <Dialog title={t`Against a bot`} onClose={onClose}>
      <div className="grid grid-cols-1 gap-2">
        {BOT_LEVELS.map((level) => (
          <button
            key={level}
            data-once
            className="button justify-start gap-3 p-2.5 text-left narrow:flex-wrap"
            onClick={() => navigateTo(startOwnerGame(level))}
          >
            <BotFace level={level} className="size-12" />
            <span className="min-w-0 grow leading-5">
              <b className="block text-lg">{getBotName(level)}</b>{' '}
              <span className="text-sm font-normal text-muted">{getBotLevelLabel(level)}</span>
            </span>
            {averages && (
              <span className="text-right text-sm/4 font-normal text-muted">
                <b className="block text-lg text-foreground">{averages[level]}</b> {t`average`}
              </span>
            )}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** The four ways to start a game. */
export function StartTiles({ games, rules }: { games: GameSummary[]; rules: Rules }) {
  const [isDialogOpen, setDialogOpen] = useState(false);
  const { best: bestScore } = summarizeResults(
    getPlayerResults(games).filter(({ id, game }) => id === OWNER_ID && game.variantKey === rules.key),
  );
  return (
    <div className="grid grow auto-rows-fr grid-cols-2 gap-2.5 narrow:grid-cols-1 tablet:gap-4 wide:gap-4">
      <Tile
        title={t`Solo`}
        detail={bestScore ? t`Your best is ${bestScore}` : t`Set your first record`}
        onClick={() => navigateTo(startOwnerGame())}
      >
        <DiceDrawing dice={[6]} />
      </Tile>
      <Tile title={t`Against a bot`} detail={t`Three to beat`} onClick={() => setDialogOpen(true)}>
        {BOT_LEVELS.map((level) => (
          <BotFace key={level} level={level} />
        ))}
      </Tile>
      <Tile title={t`Around the table`} detail={t`On-screen or real dice`} onClick={() => navigateTo('#/new')}>
        <Icon name="people" />
      </Tile>
      <Tile title={t`With a friend`} detail={t`Each on their own phone`} onClick={() => navigateTo('#/table')}>
        <Icon name="phones" />
      </Tile>
      {isDialogOpen && <BotDialog rules={rules} onClose={() => setDialogOpen(false)} />}
    </div>
  );
}
