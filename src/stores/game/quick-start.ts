// The games that start without a form, under the remembered rules.
import type { BotLevel } from '../../engine/game/game-state.ts';
import { OWNER_SEAT } from '../../engine/game/identity.ts';
import { getRulesSpec, resolveRules, type Rules } from '../../engine/rules/rules.ts';
import { createGameLink } from '../../services/links/play-link.ts';
import { updateSettings, useSettings } from '../settings.ts';
import { getActiveGame } from './game.ts';
import { startGame } from './open-game.ts';

export const getChosenRules = () => resolveRules(useSettings.getState().setup.rules);

export const useChosenRules = () => resolveRules(useSettings(({ setup }) => setup.rules));

export const chooseRules = (rules: Rules) =>
  updateSettings({ setup: { ...useSettings.getState().setup, rules: getRulesSpec(rules) } });

/** Starts the owner's game, solo or against a bot of `level`, and returns its link. */
export function startOwnerGame(level?: BotLevel) {
  const seats = level ? [OWNER_SEAT, { name: '', bot: level, number: 2 }] : [OWNER_SEAT];
  startGame({ rules: useSettings.getState().setup.rules, seats, dice: 'virtual' });
  return createGameLink(getActiveGame().key);
}
