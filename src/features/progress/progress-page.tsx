import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { AccuracyNote } from '../../components/analysis/accuracy-note.tsx';
import { getPersonName } from '../../components/players.tsx';
import { getFullVariantTitle } from '../../components/rules/rule-names.ts';
import { Page, Panel } from '../../components/ui/page.tsx';
import { useToday } from '../../components/ui/use-today.ts';
import { OWNER_ID } from '../../engine/game/identity.ts';
import { resolveRules } from '../../engine/rules/rules.ts';
import { addRaceResults, getPlayerResults, type PlayerResult } from '../../engine/statistics/results.ts';
import type { GameSummary } from '../../engine/statistics/summary.ts';
import { computeStreak } from '../../services/daily.ts';
import { listingQuery } from '../../stores/query-client.ts';
import { CategoriesPanel } from './categories-panel.tsx';
import { MistakePanels } from './mistake-panels.tsx';
import { GroupPanels, OpponentsPanel } from './opponents-panel.tsx';
import { KeyFigures, ScoresPanel } from './score-panels.tsx';

export default function ProgressPage() {
  const listing = useQuery(listingQuery).data;
  return (
    <Page pageId="progress" title={t({ message: 'Progress', context: 'page' })}>
      {listing?.isPartial && (
        <p role="alert">{t`The browser’s storage is full or blocked, so games may be missing here.`}</p>
      )}
      {listing && <ProgressContent games={listing.games} isPartial={listing.isPartial} />}
    </Page>
  );
}

interface SelectProps {
  label: string;
  choices: [value: string, label: string][];
  value: string;
  onChange: (value: string) => void;
}

const Select = ({ label, choices, value, onChange }: SelectProps) => (
  <select
    aria-label={label}
    className="field border-line px-2"
    value={value}
    onChange={({ target }) => onChange(target.value)}
  >
    {choices.map(([choiceValue, choiceLabel]) => (
      <option key={choiceValue} value={choiceValue}>
        {choiceLabel}
      </option>
    ))}
  </select>
);

/** Returns `preferredKey` if `groups` has it, or else the first key. */
const resolveKey = (groups: Map<string, unknown>, preferredKey: string) =>
  groups.has(preferredKey) ? preferredKey : (groups.keys().next().value ?? '');

function ProgressContent({ games, isPartial }: { games: GameSummary[]; isPartial: boolean }) {
  const [selection, setSelection] = useState({ personId: OWNER_ID, variantKey: '' });
  const allResults = useMemo(() => getPlayerResults(games), [games]);
  // A race counts as a win or a loss even if its score does not count.
  const resultsByPlayer = useMemo(
    () => Map.groupBy(addRaceResults(allResults, games), ({ id }) => id),
    [allResults, games],
  );
  const personId = resolveKey(resultsByPlayer, selection.personId);
  const resultsByVariant = useMemo(
    () => Map.groupBy(resultsByPlayer.get(personId) ?? [], ({ game }) => game.variantKey),
    [resultsByPlayer, personId],
  );
  const variantKey = resolveKey(resultsByVariant, selection.variantKey);
  const contestResults = resultsByVariant.get(variantKey);
  if (!contestResults) {
    return isPartial ? null : (
      <Panel title={t`No finished games yet`}>
        <p>{t`Finish a game to see your record, your averages, and the habits that cost you the most points.`}</p>
        <a href="#/play" className="button primary wide:self-start wide:px-12">
          {t`Play`}
        </a>
      </Panel>
    );
  }

  return (
    <>
      <div className="grid grid-cols-2 gap-2 narrow:grid-cols-1 wide:absolute wide:w-md wide:self-end wide:-mt-2">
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
      <PlayerProgress
        key={`${variantKey} ${personId}`}
        games={games}
        allResults={allResults}
        contestResults={contestResults}
      />
    </>
  );
}

interface Props {
  games: GameSummary[];
  /** The results whose scores count, of every player and variant. */
  allResults: PlayerResult[];
  /** The results of one player under one variant, races included. Not empty. */
  contestResults: PlayerResult[];
}

function PlayerProgress({ games, allResults, contestResults }: Props) {
  const { id: personId, game: latestGame } = contestResults[0]!;
  const rules = resolveRules(latestGame.rules);
  const results = useMemo(
    () => allResults.filter(({ id, game }) => id === personId && game.variantKey === latestGame.variantKey),
    [allResults, personId, latestGame],
  );
  const today = useToday();
  const hasScores = results.length > 0;
  const dailyGames = games.filter(({ daily, players }) => daily && players[0]!.id === personId);
  return (
    <div className="grid items-start gap-3 *:grid *:min-w-0 *:gap-3 wide:grid-cols-2 wide:gap-4 wide:*:gap-4">
      <div>
        <KeyFigures
          results={results}
          contestResults={contestResults}
          streakDayCount={computeStreak(dailyGames, today)}
        />
        {rules.isApproximate ? (
          <Panel>
            <AccuracyNote rules={rules} />
          </Panel>
        ) : (
          hasScores && <MistakePanels rules={rules} results={results} />
        )}
      </div>
      <div>
        <OpponentsPanel rules={rules} results={contestResults} />
        <GroupPanels results={results} />
        <ScoresPanel results={results} />
        {hasScores && <CategoriesPanel rules={rules} results={results} />}
      </div>
    </div>
  );
}
