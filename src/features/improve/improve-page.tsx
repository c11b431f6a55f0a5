import { ph, t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { AccuracyNote } from '../../components/analysis/accuracy-note.tsx';
import { getThemeLabel } from '../../components/analysis/theme-labels.ts';
import { DiceDrawing } from '../../components/dice/dice-drawing.tsx';
import { RulesButton } from '../../components/rules/rules-picker.tsx';
import { useEntryState } from '../../components/ui/history-entry.ts';
import { PartialListingAlert, LinkCard, Page, Panel } from '../../components/ui/page.tsx';
import { useIsTablet, useIsWide } from '../../components/ui/use-is-wide.ts';
import { useToday } from '../../components/ui/use-today.ts';
import type { Theme } from '../../engine/explain/themes.ts';
import type { Dice } from '../../engine/rules/dice.ts';
import type { Rules } from '../../engine/rules/rules.ts';
import type { GameSummary } from '../../engine/statistics/summary.ts';
import { listDrillThemes } from '../../engine/training/drills.ts';
import { assessTheme, sortThemes, MASTERED, type ThemeProgress } from '../../engine/training/progress.ts';
import { chooseRules, useChosenRules } from '../../stores/game/quick-start.ts';
import { listingQuery } from '../../stores/query-client.ts';
import { LevelCard } from './level-card.tsx';
import { readSets, selectDailySet, readAttempts } from './practice/practice-events.ts';
import { createThemeLink } from './theme-link.ts';
import { useAnalyzedGames } from './use-analyzed-games.ts';
const FEATURED_THEME_COUNT = 3;

const THEME_DICE: Record<Theme, Dice> = {
  straights: [3, 4, 5],
  'upper-bonus': [6, 6, 6],
  'early-chance': [2, 5, 6],
  'zero-placement': [1, 3, 6],
  'stopping-early': [2, 2, 5],
  'all-alike': [4, 4, 4],
  'saved-throws': [1, 1, 1],
  'playing-to-win': [5, 6, 6],
  sets: [3, 5, 5],
  'wasted-category': [3, 3, 3],
};

export default function ImprovePage() {
  const rules = useChosenRules();
  const listing = useQuery(listingQuery).data;
  return (
    <Page tabId="improve" title={t`Improve`} actions={<RulesButton rules={rules} onChange={chooseRules} />}>
      {listing?.isPartial && <PartialListingAlert />}
      {listing && <ImproveContent key={rules.key} rules={rules} games={listing.games} />}
    </Page>
  );
}

function ImproveContent({ rules, games }: { rules: Rules; games: GameSummary[] }) {
  const analysis = useAnalyzedGames(games, rules);
  const today = useToday();
  // A failed read is reported with the listing, which uses the same database.
  const [sets = [], attempts = []] =
    useQuery({
      queryKey: ['practice-events'],
      queryFn: () => Promise.all([readSets(), readAttempts()]),
      refetchOnWindowFocus: true,
    }).data ?? [];
  const isPracticeDone = selectDailySet(sets, attempts, today)?.isDone;
  const themes = sortThemes(
    listDrillThemes(rules).map((theme) =>
      assessTheme(
        theme,
        analysis.analyzedGames,
        attempts.filter(
          ({ puzzle }) => puzzle.theme === theme && puzzle.playedAt === undefined && puzzle.rules?.id === rules.id,
        ),
      ),
    ),
  );
  return (
    <div className="grid grid-cols-1 items-start gap-2.5 tablet:gap-4 wide:grid-cols-2 wide:grid-rows-[auto_auto_1fr] wide:gap-x-6 wide:gap-y-4">
      {rules.isApproximate ? (
        <Panel>
          <AccuracyNote rules={rules} />
        </Panel>
      ) : (
        <LevelCard rules={rules} {...analysis} />
      )}
      <section className="surface flex items-center justify-between gap-2 p-3 narrow:flex-wrap tablet:p-6 wide:col-start-1 wide:p-6">
        <div className="leading-5">
          <h2 id="practice-heading" className="font-bold">{t`Today’s practice`}</h2>
          <p className="text-sm text-muted">
            {isPracticeDone ? `✓ ${t`Done for today`}` : t`Your own mistakes, and fresh positions`}
          </p>
        </div>
        <a
          href="#/practice"
          aria-describedby="practice-heading"
          className={`button shrink-0 ${isPracticeDone ? '' : 'primary'}`}
        >
          {isPracticeDone ? t({ message: 'Open', context: 'verb' }) : t({ message: 'Start', context: 'verb' })}
        </a>
      </section>
      {themes.length > 0 && <ThemeList rules={rules} themes={themes} />}
      <LinkCard href="#/ask" title={t`Ask about a roll`}>{t`For the dice on your table`}</LinkCard>
    </div>
  );
}

function describeProgress({ cost = 0, mastery }: ThemeProgress) {
  if (mastery === MASTERED) return t`Mastered`;
  if (cost >= 0.5) return t`Costs you ${ph({ points: Math.round(cost) })} a game`;
  return mastery > 0 ? t`Drill passed: now use it in games` : t`A short lesson`;
}

function ThemeList({ rules, themes }: { rules: Rules; themes: ThemeProgress[] }) {
  const isWide = useIsWide();
  const isPhone = !useIsTablet() && !isWide;
  const [isExpanded, setExpanded] = useEntryState('all-lessons', () => false);
  return (
    <section
      aria-label={t`Lessons`}
      className="surface px-3 tablet:px-6 wide:col-start-2 wide:row-span-3 wide:row-start-1 wide:px-6 wide:py-2"
    >
      <ol className="divide-y divide-line">
        {themes.slice(0, isExpanded || !isPhone ? undefined : FEATURED_THEME_COUNT).map((progress, index) => {
          const { theme, mastery } = progress;
          return (
            <li key={theme}>
              <a
                href={createThemeLink('lesson', rules, theme)}
                className="flex min-h-14 items-center gap-2.5 rounded-lg py-1 hover:bg-raised narrow:flex-wrap"
              >
                <DiceDrawing dice={THEME_DICE[theme]} className="w-14 shrink-0 narrow:hidden wide:w-20" />
                <span className="min-w-0 grow leading-5">
                  <b className="block">{getThemeLabel(theme)}</b>{' '}
                  <span className="text-sm text-muted">
                    {index === 0 && mastery < MASTERED && (
                      <b className="text-accent">{t({ message: 'Next', context: 'lesson' })} · </b>
                    )}
                    {describeProgress(progress)}
                  </span>
                </span>
                <span className="flex shrink-0 gap-0.75">
                  <span className="sr-only">{t`Step ${mastery} of ${MASTERED}`}</span>
                  {Array.from({ length: MASTERED }, (_, step) => (
                    <span
                      key={step}
                      className={`size-2.5 rounded-full ${step < mastery ? 'border-5 border-success' : 'border border-muted'}`}
                    />
                  ))}
                </span>
              </a>
            </li>
          );
        })}
      </ol>
      {isPhone && themes.length > FEATURED_THEME_COUNT && (
        <button
          aria-expanded={isExpanded}
          className="link min-h-11 w-full border-t border-line text-sm"
          onClick={() => setExpanded(!isExpanded)}
        >{t`All lessons`}</button>
      )}
    </section>
  );
}
