import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { getFullVariantTitle } from '../../components/rules/rule-names.ts';
import { Disclosure } from '../../components/ui/disclosure.tsx';
import { useEntryState } from '../../components/ui/history-entry.ts';
import { findFreeNumber } from '../../engine/game/identity.ts';
import { getRulesSpec, resolveRules } from '../../engine/rules/rules.ts';
import { formatLinkFailure, formatError } from '../../components/errors/format-error.ts';
import { captureResult } from '../../services/errors.ts';
import { parseNewGameLink } from '../../services/links/new-game-link.ts';
import { createGameLink } from '../../services/links/play-link.ts';
import { listingQuery } from '../../stores/query-client.ts';
import { createSetupDraft, submitSetupDraft } from './setup-draft.ts';
import { useSettings } from '../../stores/settings.ts';
import { RadioGroup } from '../../components/ui/form-controls.tsx';
import { ErrorPage, Page, Panel } from '../../components/ui/page.tsx';
import { redirectTo, type PageProps } from '../../components/ui/route.ts';
import { RulesPicker } from '../../components/rules/rules-picker.tsx';
import { SeatList } from './seat-list.tsx';

const getDiceChoices = () =>
  [
    { value: 'virtual', label: t`On screen` },
    { value: 'real', label: t`Real dice` },
  ] as const;

export default function NewGamePage({ query }: PageProps) {
  const { value: link, error } = captureResult(() => parseNewGameLink(query));
  if (error === undefined) return <NewGameForm link={link} />;
  const reason = formatError(error);
  return <ErrorPage title={t`Around the table`}>{formatLinkFailure(reason)}</ErrorPage>;
}

function NewGameForm({ link }: { link: ReturnType<typeof parseNewGameLink> }) {
  const [setup, setSetup] = useEntryState('setup', () => {
    const draft = createSetupDraft(useSettings.getState().setup);
    if (link) return { ...draft, rules: getRulesSpec(link.rules) };
    const isSolo = draft.seats.length === 1 && draft.dice === 'virtual';
    return isSolo ? { ...draft, seats: [...draft.seats, { name: '', number: findFreeNumber(draft.seats) }] } : draft;
  });
  const games = useQuery(listingQuery).data?.games ?? [];
  const rules = resolveRules(setup.rules);
  const variantTitle = getFullVariantTitle(rules);
  const hasRealDice = setup.dice === 'real';

  return (
    <Page title={t`Around the table`} isNarrow>
      <form
        className="flex grow flex-col gap-2.5 wide:gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          const gameKey = submitSetupDraft(setup, games);
          if (gameKey !== undefined) redirectTo(createGameLink(gameKey));
        }}
      >
        <Panel title={t`Players`}>
          <SeatList draft={setup} onChange={(seats) => setSetup({ ...setup, seats })} />
        </Panel>
        <Panel>
          <div>
            <RadioGroup
              label={t`Dice`}
              choices={getDiceChoices()}
              value={setup.dice}
              onChange={(dice) => setSetup({ ...setup, dice })}
            />
            <p className="mt-1.5 text-sm text-muted">
              {hasRealDice ? t`You throw, and Keepers is the score sheet.` : t`Keepers throws fair dice for everyone.`}
            </p>
            <p aria-live="polite" className="text-sm font-semibold text-accent">
              {hasRealDice &&
                setup.seats.some(({ bot }) => bot) &&
                t`Bots cannot throw real dice, so people take their seats. Choose On screen to get the bots back.`}
            </p>
          </div>
        </Panel>
        <Disclosure
          name="rules"
          className="surface px-4"
          isInitiallyOpen={!!link}
          summary={
            <>
              {t`Rules: ${variantTitle}`} {link?.name && <bdi className="font-normal text-muted">{link.name}</bdi>}
            </>
          }
        >
          <RulesPicker
            linkedName={link?.name}
            rules={rules}
            onChange={(nextRules) => setSetup({ ...setup, rules: getRulesSpec(nextRules) })}
          />
        </Disclosure>
        <div className="action-bar">
          <button type="submit" data-once className="button primary grow">{t`Start the game`}</button>
        </div>
      </form>
    </Page>
  );
}
