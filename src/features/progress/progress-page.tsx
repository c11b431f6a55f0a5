import { t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import { listGames } from '../../services/storage/listing.ts';
import type { GameSummary } from '../../services/storage/summary.ts';
import { addRaceResults } from '../../stores/race-results.ts';
import { getOwnerName } from '../../stores/settings.ts';
import { applyOwnerName, getPlayerResults } from '../../stores/statistics.ts';
import { getDisplayName } from '../../components/player-names.ts';
import { getFullVariantTitle } from '../../components/rules/house-rule-labels.ts';
import { Page } from '../../components/ui/page.tsx';
import { Panel } from '../../components/ui/panel.tsx';
import { useAsyncQuery } from '../../components/ui/use-async-query.ts';
import { PlayerProgress } from './player-progress.tsx';

async function loadListing() {
  const { games, isPartial } = await listGames();
  return { games: games.map(applyOwnerName), isPartial };
}

export default function ProgressPage() {
  const listing = useAsyncQuery('games', loadListing).value;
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
  const [selection, setSelection] = useState(() => ({ playerName: getOwnerName(), variantKey: '' }));
  const allResults = useMemo(() => getPlayerResults(games), [games]);
  // A race counts as a win or a loss even if its score does not count.
  const resultsByPlayer = useMemo(
    () => Map.groupBy(addRaceResults(allResults, games), ({ name }) => name),
    [allResults, games],
  );
  const playerName = resolveKey(resultsByPlayer, selection.playerName);
  const resultsByVariant = useMemo(
    () => Map.groupBy(resultsByPlayer.get(playerName) ?? [], ({ game }) => game.variantKey),
    [resultsByPlayer, playerName],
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
          choices={[...resultsByPlayer.keys()].map((name) => [name, getDisplayName(name)])}
          value={playerName}
          onChange={(value) => setSelection({ playerName: value, variantKey })}
        />
        <Select
          label={t`Rules`}
          choices={[...resultsByVariant].map(([key, [result]]) => [key, getFullVariantTitle(result!.game.rules)])}
          value={variantKey}
          onChange={(value) => setSelection({ playerName, variantKey: value })}
        />
      </div>
      <PlayerProgress
        key={`${variantKey} ${playerName}`}
        games={games}
        allResults={allResults}
        contestResults={contestResults}
      />
    </>
  );
}
