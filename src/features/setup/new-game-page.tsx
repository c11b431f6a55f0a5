import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import { getRulesSpec, resolveRules, type Rules } from '../../engine/rules/rules.ts';
import { formatError } from '../../components/errors/format-error.ts';
import { captureResult } from '../../services/errors.ts';
import { parseNewGameLink } from '../../services/links/new-game-link.ts';
import { createGameLink } from '../../services/links/play-link.ts';
import { listingQuery } from '../../stores/query-client.ts';
import { createSetupDraft, submitSetupDraft } from './setup-draft.ts';
import { useSettings } from '../../stores/settings.ts';
import { RadioGroup } from '../../components/ui/form-controls.tsx';
import { ErrorPage, Page, Panel } from '../../components/ui/page.tsx';
import { navigateTo, type PageProps } from '../../components/ui/route.ts';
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
  return (
    <ErrorPage title={t`New game`}>
      <Trans>The link cannot be used. {reason}</Trans>
    </ErrorPage>
  );
}

function NewGameForm({ link }: { link: ReturnType<typeof parseNewGameLink> }) {
  const [setup, setSetup] = useState(() => {
    const draft = createSetupDraft(useSettings.getState().setup);
    return link ? { ...draft, rules: getRulesSpec(link.rules) } : draft;
  });
  const games = useQuery(listingQuery).data?.games ?? [];
  const rules = resolveRules(setup.rules);
  const changeRules = useCallback(
    (nextRules: Rules) => setSetup((draft) => ({ ...draft, rules: getRulesSpec(nextRules) })),
    [],
  );
  const hasRealDice = setup.dice === 'real';

  return (
    <Page pageId="new" title={t`New game`}>
      <form
        className="grid items-start gap-3 *:min-w-0 wide:grid-cols-2 wide:grid-rows-[auto_auto_1fr] wide:gap-4 wide:*:first:row-span-3"
        onSubmit={(event) => {
          event.preventDefault();
          const gameKey = submitSetupDraft(setup, games);
          if (gameKey !== undefined) navigateTo(createGameLink(gameKey));
        }}
      >
        <Panel title={t`Rules`}>
          <RulesPicker isExpanded linkedName={link?.name} rules={rules} onChange={changeRules} />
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
        <Panel title={t`Players`}>
          <SeatList rules={rules} draft={setup} onChange={(seats) => setSetup({ ...setup, seats })} />
        </Panel>
        <button
          type="submit"
          data-once
          className="button primary sticky bottom-[max(0.75rem,env(safe-area-inset-bottom))] min-h-13 text-lg wide:static wide:col-start-2"
        >
          <Trans>Start game</Trans>
        </button>
        <p className="text-center text-sm text-muted wide:col-start-2">
          <Trans>An unfinished game waits for you in History.</Trans>
        </p>
      </form>
    </Page>
  );
}
