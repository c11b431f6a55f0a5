import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { getPersonName, getSeatName } from '../../components/players.tsx';
import { getFullVariantTitle } from '../../components/rules/rule-names.ts';
import { listRacePlayers } from '../../engine/statistics/results.ts';
import type { GameSummary, PlayerSummary } from '../../engine/statistics/summary.ts';

/** An empty field matches every game. */
export const EMPTY_FILTER = { variantKey: '', playerName: '' };

export type GameFilter = typeof EMPTY_FILTER;

/** `playerName` matches any part of a player's name then or now, in any letter case. */
export function filterGames(games: readonly GameSummary[], { variantKey, playerName }: GameFilter) {
  const query = playerName.trim().toLocaleLowerCase();
  const isMatch = (seat: PlayerSummary) =>
    [getSeatName(seat), getPersonName(seat)].some((name) => name.toLocaleLowerCase().includes(query));
  return games.filter(
    (game) => (!variantKey || game.variantKey === variantKey) && (!query || listRacePlayers(game).some(isMatch)),
  );
}

interface Props {
  games: GameSummary[];
  filter: GameFilter;
  onChange: (filter: GameFilter) => void;
}

export function GameFilterFields({ games, filter, onChange }: Props) {
  const rulesByKey = useMemo(() => new Map(games.map(({ variantKey, rules }) => [variantKey, rules])), [games]);
  return (
    <search className="surface grid grid-cols-2 gap-2 p-2 narrow:grid-cols-1">
      <select
        aria-label={t`Filter by rules`}
        className="field px-2"
        value={filter.variantKey}
        onChange={({ target }) => onChange({ ...filter, variantKey: target.value })}
      >
        <option value="">{t`All rules`}</option>
        {[...rulesByKey].map(([variantKey, rules]) => (
          <option key={variantKey} value={variantKey}>
            {getFullVariantTitle(rules)}
          </option>
        ))}
      </select>
      <input
        type="search"
        aria-label={t`Filter by player`}
        placeholder={t`Player’s name`}
        className="field"
        value={filter.playerName}
        onChange={({ target }) => onChange({ ...filter, playerName: target.value })}
      />
    </search>
  );
}
