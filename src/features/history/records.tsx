import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { getPersonName } from '../../components/players.tsx';
import { getFullVariantTitle } from '../../components/rules/rule-names.ts';
import { Disclosure } from '../../components/ui/disclosure.tsx';
import { Select } from '../../components/ui/form-controls.tsx';
import { useEntryState } from '../../components/ui/history-entry.ts';
import { OWNER_ID } from '../../engine/game/identity.ts';
import { resolveRules } from '../../engine/rules/rules.ts';
import { addRaceResults, getPlayerResults } from '../../engine/statistics/results.ts';
import type { GameSummary } from '../../engine/statistics/summary.ts';
import { CategoriesPanel } from './categories-panel.tsx';
import { GroupPanels, OpponentsPanel } from './opponents-panel.tsx';
import { BestScores, ScoresPanel } from './score-panels.tsx';
import { getChosenRules } from '../../stores/game/quick-start.ts';
/** Returns `preferredKey` if `groups` has it, or else the first key. */
const resolveKey = (groups: Map<string, unknown>, preferredKey: string) =>
  groups.has(preferredKey) ? preferredKey : (groups.keys().next().value ?? '');

/** One player's results under one variant, and the fields that select them. Undefined before the first result. */
export function useSelectedResults(games: GameSummary[]) {
  const [selection, setSelection] = useEntryState('records', () => ({
    personId: OWNER_ID,
    variantKey: getChosenRules().key,
  }));
  const scoreResults = useMemo(() => getPlayerResults(games), [games]);
  // A race counts as a win or a loss even if its score does not count.
  const resultsByPlayer = useMemo(
    () => Map.groupBy(addRaceResults(scoreResults, games), ({ id }) => id),
    [scoreResults, games],
  );
  const personId = resolveKey(resultsByPlayer, selection.personId);
  const resultsByVariant = Map.groupBy(resultsByPlayer.get(personId) ?? [], ({ game }) => game.variantKey);
  const variantKey = resolveKey(resultsByVariant, selection.variantKey);
  const contestResults = resultsByVariant.get(variantKey);
  if (!contestResults) return undefined;
  return {
    rules: resolveRules(contestResults[0]!.game.rules),
    results: scoreResults.filter(({ id, game }) => id === personId && game.variantKey === variantKey),
    contestResults,
    fields: resultsByPlayer.size + resultsByVariant.size > 2 && (
      <div className="grid grid-cols-2 gap-2 narrow:grid-cols-1">
        <Select
          label={t`Player`}
          choices={[...resultsByPlayer].map(([id, [result]]) => [id, getPersonName(result!)])}
          value={personId}
          onChange={(value) => setSelection({ personId: value, variantKey })}
        />
        <Select
          label={t`Rules`}
          choices={[...resultsByVariant].map(([key, [result]]) => [key, getFullVariantTitle(result!.game.rules)])}
          value={variantKey}
          onChange={(value) => setSelection({ personId, variantKey: value })}
        />
      </div>
    ),
  };
}

type Props = NonNullable<ReturnType<typeof useSelectedResults>>;

export const Records = ({ rules, results, contestResults, fields }: Props) => (
  <>
    {fields}
    {results.length > 0 && <BestScores results={results} />}
    <OpponentsPanel rules={rules} results={contestResults} />
  </>
);

export const Statistics = ({ rules, results }: Props) =>
  results.length > 0 && (
    <Disclosure name="statistics" className="px-2 [&>div]:-mx-2" summary={t`Statistics`}>
      <ScoresPanel results={results} />
      <GroupPanels results={results} />
      <CategoriesPanel key={rules.key} rules={rules} results={results} />
    </Disclosure>
  );
