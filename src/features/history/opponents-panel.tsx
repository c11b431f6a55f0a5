import { plural, t } from '@lingui/core/macro';
import { useState } from 'react';
import { Avatar } from '../../components/avatar.tsx';
import { formatTenths } from '../../components/formatters.ts';
import { getBotName, PlayerName, getPersonName } from '../../components/players.tsx';
import { Panel } from '../../components/ui/page.tsx';
import { navigateTo } from '../../components/ui/route.ts';
import type { BotLevel, CurrentSeat } from '../../engine/game/game-state.ts';
import { OWNER_ID, OWNER_SEAT } from '../../engine/game/identity.ts';
import { getRulesSpec, type Rules } from '../../engine/rules/rules.ts';
import type { PlayerResult } from '../../engine/statistics/results.ts';
import { createGameLink } from '../../services/links/play-link.ts';
import { getActiveGame } from '../../stores/game/game.ts';
import { startGame } from '../../stores/game/open-game.ts';
import { listOpponentRecords, suggestStrongerBot, listGroups, type OpponentRecord } from './opponents.ts';
import { StatisticsTable } from './statistics-table.tsx';

const SeatName = ({ seat }: { seat: CurrentSeat }) => <PlayerName>{getPersonName(seat)}</PlayerName>;

const PAGE_SIZE = 8;

interface Props {
  rules: Rules;
  results: PlayerResult[];
}

function PlayBotButton({ rules, results, level, isPrimary }: Props & { level: BotLevel; isPrimary?: boolean }) {
  const botName = getBotName(level);
  const startBotGame = () => {
    const { id, name } = results[0]!;
    const seats = [id === OWNER_ID ? OWNER_SEAT : { id, name, number: 1 }, { name: '', bot: level, number: 2 }];
    startGame({ rules: getRulesSpec(rules), dice: 'virtual', seats });
    navigateTo(createGameLink(getActiveGame().key));
  };
  return (
    <button
      data-once
      aria-label={t`Play ${botName}`}
      className={`button shrink-0 px-3 text-sm ${isPrimary ? 'primary' : ''}`}
      onClick={startBotGame}
    >
      {t`Play`}
    </button>
  );
}

function Tally({ record: { winCount, lossCount, tieCount } }: { record: OpponentRecord }) {
  return (
    <span className="ml-auto text-right">
      {tieCount > 0 && <small className="mr-2 text-muted">{plural(tieCount, { one: '# tie', other: '# ties' })}</small>}
      <b aria-hidden>{`${winCount}–${lossCount}`}</b>
      <span className="sr-only">{t`${winCount} won, ${lossCount} lost`}</span>
    </span>
  );
}

function describeSuggestion({
  level,
  nextLevel,
  winCount,
  gameCount,
}: NonNullable<ReturnType<typeof suggestStrongerBot>>) {
  const [botName, nextBotName] = [getBotName(level), getBotName(nextLevel)];
  return t`You beat ${botName} in ${winCount} of your last ${plural(gameCount, { one: '# unaided game', other: '# unaided games' })}. Try ${nextBotName}.`;
}

export function OpponentsPanel(props: Props) {
  const [rowCount, setRowCount] = useState(PAGE_SIZE);
  const records = listOpponentRecords(props.results);
  const suggestion = suggestStrongerBot(props.results);
  if (records.length === 0) return null;
  return (
    <Panel title={t`Rivals`}>
      <ul className="-mt-1 grid gap-1.5">
        {records.slice(0, rowCount).map((record, index) => (
          <li key={index} className="flex min-h-11 min-w-0 items-center gap-3 narrow:flex-wrap">
            <Avatar seat={record} />
            <SeatName seat={record} />
            <Tally record={record} />
            {record.bot && <PlayBotButton {...props} level={record.bot} />}
          </li>
        ))}
      </ul>
      {records.length > rowCount && (
        <button className="button" onClick={() => setRowCount(rowCount + PAGE_SIZE)}>{t`Show more`}</button>
      )}
      {suggestion && (
        <p className="flex items-center justify-between gap-3 rounded-xl bg-raised p-3 text-sm narrow:flex-wrap">
          {describeSuggestion(suggestion)}
          <PlayBotButton {...props} isPrimary level={suggestion.nextLevel} />
        </p>
      )}
    </Panel>
  );
}

const MAX_GROUP_COUNT = 5;

export const GroupPanels = ({ results }: { results: PlayerResult[] }) =>
  listGroups(results)
    .slice(0, MAX_GROUP_COUNT)
    .map(({ key, gameCount, standings }) => (
      <Panel key={key} title={plural(gameCount, { one: '# game together', other: '# games together' })}>
        <StatisticsTable
          headers={[t`Player`, t({ message: 'Wins', context: 'noun' }), t`Average`]}
          rows={standings.map((standing) => [
            <SeatName key="name" seat={standing} />,
            standing.winCount,
            formatTenths(standing.averageScore),
          ])}
        />
      </Panel>
    ));
