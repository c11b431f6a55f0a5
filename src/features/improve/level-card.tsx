import { ph, plural, t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { BotFace } from '../../components/avatar.tsx';
import { formatPoints, formatWholeCost } from '../../components/formatters.ts';
import { getBotName } from '../../components/players.tsx';
import { getVariantTitle } from '../../components/rules/rule-names.ts';
import { CoachStatus } from '../../components/ui/coach-status.tsx';
import { BOT_LEVELS, type BotLevel } from '../../engine/game/game-state.ts';
import { getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import { getBotLosses } from '../../engine/training/grade.ts';
import { computeLevel, computeTrend, type AnalyzedGame } from '../../engine/training/progress.ts';
import { getCoachQuery } from '../../stores/coach/queries.ts';
import { useAnalyzedGames } from './use-analyzed-games.ts';
function describeTrend(games: readonly AnalyzedGame[], loss: number) {
  const trend = computeTrend(games);
  const points = formatPoints(Math.round(Math.abs(trend?.gain ?? 0)));
  const gameCount = trend?.gameCount ?? games.length;
  if (trend && Math.abs(trend.gain) >= 0.5) {
    const caption = t`Your last ${plural(gameCount, { one: '# game', other: '# games' })}, against earlier ones`;
    return {
      caption,
      heading: trend.gain > 0 ? t`You play ${points} a game better` : t`You play ${points} a game worse`,
    };
  }
  return {
    caption: trend
      ? t`No clear change lately`
      : t`From ${plural(gameCount, { one: '# unaided game', other: '# unaided games' })}: too few for a trend`,
    heading: t`Mistakes cost you ${ph({ cost: formatWholeCost(loss) })} a game`,
  };
}

function describeNextBot(loss: number, botLosses: Record<BotLevel, number>) {
  const level = BOT_LEVELS.find((candidate) => loss - botLosses[candidate] >= 0.5);
  if (!level) return t`You play like the perfect bot.`;
  const points = formatPoints(Math.round(loss - botLosses[level]));
  return t`${points} from playing like ${ph({ botName: getBotName(level) })}`;
}

/** The three bots and the player on one line, from the easy bot's loss on the left to none on the right. */
function LevelScale({ loss, botLosses }: { loss?: number; botLosses: Record<BotLevel, number> }) {
  const maxLoss = Math.max(botLosses.easy, loss ?? 0, 1);
  const getOffset = (points: number) => `${100 * (1 - points / maxLoss)}%`;
  return (
    <div aria-hidden className="relative mx-4 h-13">
      <div className="absolute inset-x-0 top-8 h-2.5 rounded-full bg-line">
        {loss !== undefined && <div className="h-full rounded-full bg-success" style={{ width: getOffset(loss) }} />}
      </div>
      {BOT_LEVELS.map((level) => (
        <span
          key={level}
          className="absolute top-5.5 w-7.5 -translate-x-1/2"
          style={{ left: getOffset(botLosses[level]) }}
        >
          <BotFace level={level} className="w-full" />
        </span>
      ))}
      {loss !== undefined && (
        <b
          className="absolute grid -translate-x-1/2 justify-items-center text-sm/3.5 text-success"
          style={{ left: getOffset(loss) }}
        >
          {t({ message: 'You', context: 'default player name' })}
          <span className="text-[0.625rem]/2">▼</span>
        </b>
      )}
    </div>
  );
}

export function LevelCard({
  rules,
  analyzedGames,
  query,
  completedCount,
  totalCount,
}: { rules: Rules } & ReturnType<typeof useAnalyzedGames>) {
  const storedLosses = getBotLosses({ rules });
  const measurement = useQuery({
    ...getCoachQuery('measureBotLosses', getRulesSpec(rules)),
    enabled: !storedLosses,
    gcTime: Infinity,
  });
  const weakLosses = storedLosses ?? measurement.data;
  const botLosses = weakLosses && { ...weakLosses, perfect: 0 };
  const isPending = query.isPending && totalCount > 0;
  const loss = isPending ? undefined : computeLevel(analyzedGames);
  const { caption, heading } =
    loss === undefined
      ? { caption: getVariantTitle(rules), heading: t`Your level` }
      : describeTrend(analyzedGames, loss);

  function renderFooter() {
    if (query.error) return <CoachStatus query={query} />;
    if (isPending) return t`Reviewing games: ${completedCount} of ${totalCount}`;
    if (!botLosses) return <CoachStatus query={measurement} />;
    return loss === undefined
      ? t`Finish a game without hints to see where you stand.`
      : describeNextBot(loss, botLosses);
  }
  return (
    <section aria-label={t`Your level`} className="surface grid grid-cols-1 p-3 tablet:p-6 wide:p-6">
      <p className="text-sm text-muted">{caption}</p>
      <h2 className="text-lg/6 font-bold wide:text-2xl">{heading}</h2>
      <div className="my-1 h-13 wide:my-5">{botLosses && <LevelScale loss={loss} botLosses={botLosses} />}</div>
      <p className="text-sm text-muted">{renderFooter()}</p>
    </section>
  );
}
