import { useEffect } from 'react';
import { useSettings } from '../../stores/settings.ts';
import { useAdvice } from '../../stores/advice.ts';
import { useActiveGame } from '../../stores/game.ts';
import { CategoryPrompt } from './category-prompt.tsx';
import {
  BestMove,
  BotGameSheet,
  CategoryList,
  EntrySheet,
  HintDetails,
  LatestScoresSheet,
  MoreSheet,
  PlayersSheet,
  RaceGreeting,
  ScoreboardSheet,
  ShorthandsSheet,
  WarningSheet,
} from './lazy-components.ts';
import { closeSheet, useOverlays } from './overlay-state.ts';

/** At most one sheet at a time. A warning replaces the prompt that triggered it. */
export function Overlays() {
  const game = useActiveGame();
  const sheet = useOverlays((overlays) => overlays.sheet);
  const { warning, position, ranking } = useAdvice();
  const isWarningEnabled = useSettings(({ coach }) => coach === 'warn');
  // The first round is excluded, because the size budget of the first hint covers it.
  const isPastFirstRound = game.state.round > 1;
  useEffect(() => {
    if (isWarningEnabled) WarningSheet.preload();
    if (isPastFirstRound)
      for (const component of [BestMove, CategoryList, ScoreboardSheet, ShorthandsSheet, MoreSheet])
        component.preload();
  }, [isWarningEnabled, isPastFirstRound]);

  if (warning && position) return <WarningSheet warning={warning} position={position} />;
  switch (sheet?.kind) {
    case 'scoreboard':
      return <ScoreboardSheet game={game} />;
    case 'shorthands':
      return <ShorthandsSheet rules={game.state.rules} />;
    case 'latest-scores':
      return <LatestScoresSheet game={game} />;
    case 'more':
      return <MoreSheet game={game} />;
    case 'players':
      return <PlayersSheet game={game} />;
    case 'bot-game':
      return <BotGameSheet />;
    case 'category':
      return <CategoryPrompt game={game} initialText={sheet.text} />;
    case 'entry':
      return <EntrySheet game={game} category={sheet.category} index={sheet.index} />;
    case 'why':
      return (
        position && ranking && <HintDetails game={game} position={position} ranking={ranking} onClose={closeSheet} />
      );
    case undefined:
      return game.record.challenger && game.record.log.length === 0 && <RaceGreeting game={game} />;
  }
}
