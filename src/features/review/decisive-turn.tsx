import { t } from '@lingui/core/macro';
import type { WinHistory, WinSample } from '../../engine/review/review-wins.ts';
import type { GameRecord } from '../../engine/game/record.ts';
import { replayToEnd } from '../../engine/game/replay.ts';
import { formatWinProbability } from '../../components/formatters.ts';
import { PlayerMessage, getSeatName, isSecondPerson } from '../../components/players.tsx';

interface Props {
  record: GameRecord;
  history: WinHistory;
  player: number;
}

export const formatSample = ({ method, probabilities, isCertain }: WinSample, player: number) =>
  formatWinProbability(probabilities[player]!, { isEstimate: method === 'estimated', isCertain: isCertain[player] });

export function DecisiveTurn({ record, history, player }: Props) {
  const { samples, decisiveIndex } = history;
  if (decisiveIndex === undefined) return t`No single turn decided this game.`;
  const { round, player: turnPlayer } = samples[decisiveIndex]!.turn!;
  const seat = replayToEnd(record).seats[turnPlayer]!;
  const probabilityBefore = formatSample(samples[decisiveIndex - 1]!, player);
  const probabilityAfter = formatSample(samples[decisiveIndex]!, player);
  return (
    <>
      <b>
        {isSecondPerson(seat) ? (
          t`Your turn in round ${round} decided the game.`
        ) : (
          <PlayerMessage
            name={getSeatName(seat)}
            formatMessage={(playerName) => t`${playerName}’s turn in round ${round} decided the game.`}
          />
        )}
      </b>{' '}
      {t`It moved the chance of winning from ${probabilityBefore} to ${probabilityAfter}.`}
    </>
  );
}
