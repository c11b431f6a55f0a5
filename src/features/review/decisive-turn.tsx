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
  if (decisiveIndex === undefined) return samples[0]!.turn ? null : t`No single turn decided this game.`;
  const { round, player: turnPlayer } = samples[decisiveIndex]!.turn!;
  const { seats } = replayToEnd(record);
  const turnSeat = seats[turnPlayer]!;
  const reviewedSeat = seats[player]!;
  const probabilityBefore = formatSample(samples[decisiveIndex - 1]!, player);
  const probabilityAfter = formatSample(samples[decisiveIndex]!, player);
  return (
    <>
      <b>
        {isSecondPerson(turnSeat) ? (
          t`Your turn in round ${round} decided the game.`
        ) : (
          <PlayerMessage
            name={getSeatName(turnSeat)}
            formatMessage={(playerName) => t`${playerName}’s turn in round ${round} decided the game.`}
          />
        )}
      </b>{' '}
      {isSecondPerson(reviewedSeat) ? (
        t`It moved your chance of winning from ${probabilityBefore} to ${probabilityAfter}.`
      ) : (
        <PlayerMessage
          name={getSeatName(reviewedSeat)}
          formatMessage={(playerName) =>
            t`It moved ${playerName}’s chance of winning from ${probabilityBefore} to ${probabilityAfter}.`
          }
        />
      )}
    </>
  );
}
