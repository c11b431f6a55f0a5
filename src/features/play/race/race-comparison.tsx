import { t } from '@lingui/core/macro';
import { getPlayerStyle, PlayerName, getSeatName } from '../../../components/players.tsx';
import { getCategoryLabel } from '../../../components/rules/rule-names.ts';
import { Disclosure } from '../../../components/ui/disclosure.tsx';
import { toAbsoluteUrl } from '../../../components/ui/route.ts';
import { getActions } from '../../../engine/game/log.ts';
import { getChallengerLog, getChallengerSeat } from '../../../engine/game/race.ts';
import type { GameRecord } from '../../../engine/game/record.ts';
import { replayActions, type GameLog } from '../../../engine/game/replay.ts';
import { computeTotals } from '../../../engine/rules/card.ts';
import type { Game } from '../../../stores/game/game.ts';
import { createReplyLink } from '../../../stores/game/race.ts';
import { RacerNotes } from './race-greeting.tsx';
import { SendButton } from './send-button.tsx';

/** The player's game, then the challenger's. */
const listRaceLogs = (record: GameRecord): GameLog[] => [
  { rules: record.rules, seats: record.seats, log: record.log },
  getChallengerLog(record, record.challenger!),
];

/** For each player: the category and points of each round, including a joker's extra, and the final totals. */
const compareRounds = (record: GameRecord) =>
  listRaceLogs(record).map((game) => {
    const states = replayActions(game);
    const rounds = getActions(game.log).flatMap((action, index) => {
      if (action.kind === 'throw') return [];
      const [before, after] = [states[index]!.sheets[0]!, states[index + 1]!.sheets[0]!];
      return { category: action.category, points: after.card[action.category]! + after.extraBonus - before.extraBonus };
    });
    const { rules, sheets } = states.at(-1)!;
    return { rounds, totals: computeTotals(rules, sheets[0]!) };
  });

/** Sends the result of a finished race back to the challenger. */
export function ReplyButton({ record }: { record: GameRecord }) {
  const [score, challengerScore] = compareRounds(record).map(({ totals }) => totals.total) as [number, number];
  const createReplyText = (name: string) => {
    const link = toAbsoluteUrl(createReplyLink(record, name));
    return t`I scored ${score} against your ${challengerScore}. Compare our games: ${link}`;
  };
  return <SendButton isPrimary label={t`Send back`} record={record} createText={createReplyText} />;
}

/** Both games of a finished race, round by round. */
export function RaceComparison({ game: { record, state } }: { game: Game }) {
  const challenger = record.challenger!;
  const players = compareRounds(record);

  const renderSummaryRow = (label: string, getValue: (player: number) => number | string, className = '') => (
    <tr className={className}>
      <th scope="row" className="py-0.5 text-left [font-weight:inherit]">
        {label}
      </th>
      {players.map((_, player) => (
        <td key={`${player} ${getValue(player)}`} className="pr-1.5 text-right">
          {getValue(player)}
        </td>
      ))}
    </tr>
  );

  return (
    <div className="surface flex flex-col gap-1 px-4">
      <RacerNotes racer={challenger} />
      <Disclosure name="rounds" summary={t`Round by round`}>
        <table className="w-full table-fixed text-sm">
          <caption className="sr-only">{t`Round by round`}</caption>
          <thead>
            <tr>
              <th scope="col" className="w-12 text-left font-normal text-muted">{t`Round`}</th>
              {[state.seats[0]!, getChallengerSeat(challenger)].map((seat, player) => (
                <th
                  key={player}
                  scope="col"
                  aria-label={getSeatName(seat)}
                  className="pb-1 pl-1.5"
                  style={getPlayerStyle(seat)}
                >
                  <span className="player-tint flex justify-center rounded-full px-2 leading-6">
                    <PlayerName>{getSeatName(seat)}</PlayerName>
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {state.rules.categories.map((_, roundIndex) => (
              <tr key={roundIndex} className="border-t border-line/60">
                <th scope="row" className="text-left font-normal text-muted">
                  {roundIndex + 1}
                </th>
                {players.map(({ rounds }, player) => {
                  const { category, points } = rounds[roundIndex]!;
                  const isHigher = points > players[1 - player]!.rounds[roundIndex]!.points;
                  return (
                    <td key={player} className="py-0.5 pl-1.5">
                      <span
                        className={`flex items-center justify-between gap-1 rounded-md px-1.5 ${isHigher ? 'bg-raised font-bold' : ''}`}
                      >
                        <span className="truncate text-xs">{getCategoryLabel(category)}</span> {points}
                      </span>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
          <tbody className="border-t border-line">
            {state.rules.bonus && renderSummaryRow(t`Bonus`, (player) => players[player]!.totals.bonus)}
            {renderSummaryRow(t`Total`, (player) => players[player]!.totals.total, 'text-base font-bold')}
          </tbody>
        </table>
      </Disclosure>
    </div>
  );
}
