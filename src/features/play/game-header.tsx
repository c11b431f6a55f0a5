import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatTags } from '../../components/game-tags.ts';
import { getVariantTitle } from '../../components/rules/rule-names.ts';
import { Icon } from '../../components/ui/icon.tsx';
import { BackLink, TopBar } from '../../components/ui/top-bar.tsx';
import { isGameOver } from '../../engine/game/game-state.ts';
import type { Game } from '../../stores/game/game.ts';
import { openDialog } from './overlay-state.ts';
/** Back, the game's name and round, and the menu. */
export function GameHeader({ game: { record, state }, caption }: { game: Game; caption?: ReactNode }) {
  const { rules, round } = state;
  const { target, daily, start, replayed, helped } = record;
  const roundCount = rules.categories.length;
  const tags = [
    ...formatTags({ daily }),
    target !== undefined && t`beat ${target}`,
    ...formatTags({ unranked: start, replayed, helped }),
  ].filter(Boolean);
  const isOver = isGameOver(state);
  return (
    <TopBar>
      <BackLink />
      <div className="w-0 grow *:truncate narrow:order-last narrow:w-full narrow:px-2">
        <h1 className="text-lg/5.5 font-bold wide:text-2xl/7">{getVariantTitle(rules)}</h1>
        {caption}
        {!isOver && tags.length > 0 && <p className="text-sm/4 text-muted">{tags.join(' · ')}</p>}
      </div>
      {!isOver && (
        <p
          key={round}
          className="text-sm font-semibold narrow:order-last narrow:px-2 wide:text-base"
        >{t`Round ${round} of ${roundCount}`}</p>
      )}
      <button aria-label={t`Menu`} className="icon-button ml-auto" onClick={() => openDialog({ kind: 'menu' })}>
        <Icon name="menu" />
      </button>
    </TopBar>
  );
}
