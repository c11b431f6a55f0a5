import { t, ph } from '@lingui/core/macro';
import { memo, useMemo, useState } from 'react';
import { formatWinProbability } from '../../components/formatters.ts';
import { LineChart } from '../../components/ui/line-chart.tsx';
import { getMistakeSize, getSeverity } from '../../engine/coach/move-cost.ts';
import { findMistakes } from '../../engine/review/puzzles.ts';
import type { WinHistory } from '../../engine/review/review-wins.ts';
import type { PlayerReview, ReviewStep } from '../../engine/review/review.ts';
import { formatSample } from './decisive-turn.tsx';

const DOT_DIAMETERS = { slip: 5, mistake: 8, blunder: 12 };

function createScoreSeries({ par, score, steps }: PlayerReview) {
  const parScore = Math.round(par);
  return {
    title: t`Expected final score`,
    getEndIndex: (step: ReviewStep) => steps.indexOf(step) + 1,
    chartProps: {
      label: t`The expected final score went from ${parScore} to ${score}. Dots mark mistakes.`,
      values: [par, ...steps.map(({ expected }) => expected)],
      guide: { value: par, label: t`perfect play ${parScore}` },
    },
  };
}

function createWinSeries({ samples, decisiveIndex }: WinHistory, player: number) {
  const startProbability = formatSample(samples[0]!, player);
  const endProbability = formatSample(samples.at(-1)!, player);
  const ticks = [formatWinProbability(0), formatWinProbability(1)];
  return {
    title: t`Chance of winning`,
    getEndIndex: ({ index }: ReviewStep) => samples.findIndex(({ actionCount }) => actionCount > index),
    chartProps: {
      label: t`The chance went from ${startProbability} to ${endProbability}. Dots mark turns with a mistake, and a ring the deciding turn.`,
      values: samples.map(({ probabilities }) => 100 * probabilities[player]!),
      guide: { value: 100 / Math.max(2, samples[0]!.probabilities.length), label: t`even chances` },
      floor: 0,
      ceiling: 100,
      formatTick: (percent: number) => ticks[percent / 100]!,
      ring: decisiveIndex,
      solidFrom: samples.findIndex(({ method }) => method === 'solved'),
    },
  };
}

interface Props {
  review: PlayerReview;
  player: number;
  /** An index into `review.steps`, or its length for the final card. */
  cursor: number;
}

/** The win probability or the expected score through the game, with a dot sized for each mistake. */
export const StepChart = memo(({ review, player, cursor }: Props) => {
  const { steps, winHistory } = review;
  const seriesList = useMemo(
    () => [...(review.winHistory ? [createWinSeries(review.winHistory, player)] : []), createScoreSeries(review)],
    [review, player],
  );
  const [seriesIndex, setSeriesIndex] = useState(0);
  const { title, chartProps, getEndIndex } = seriesList[seriesIndex]!;
  // The samples can begin late in the game.
  const mistakes = findMistakes(steps).filter((mistake) => getEndIndex(mistake) > 0);
  const step = steps[cursor];
  const startRound = seriesIndex === 0 ? winHistory?.samples[0]!.turn?.round : undefined;
  return (
    <div className="surface grid gap-1.5 px-3 py-1.5 contain-layout [&_svg]:h-11 tall:[&_svg]:h-24 wide:gap-2 wide:px-4 wide:py-2.5 wide:[&_svg]:h-20">
      {winHistory ? (
        <div className="flex flex-wrap gap-1 *:grow">
          {seriesList.map((series, index) => (
            <button
              key={index}
              aria-pressed={index === seriesIndex}
              className={`min-h-6 rounded-full px-2 text-xs font-semibold wide:min-h-8 wide:text-sm ${index === seriesIndex ? 'selected' : 'bg-raised'}`}
              onClick={() => setSeriesIndex(index)}
            >
              {series.title}
            </button>
          ))}
        </div>
      ) : (
        <h2 className="text-sm font-bold wide:text-lg">{title}</h2>
      )}
      <LineChart
        {...chartProps}
        dots={mistakes.map(getEndIndex)}
        dotDiameters={mistakes.map(({ decision }) => DOT_DIAMETERS[getMistakeSize(getSeverity(decision!))])}
        cursor={step ? Math.max(0, getEndIndex(step) - 1) : chartProps.values.length - 1}
        ends={[
          startRound ? t`Round ${ph({ round: startRound })}` : t({ message: 'Start', context: 'chart axis' }),
          t({ message: 'Finish', context: 'chart axis' }),
        ]}
      />
      {winHistory && seriesIndex === 0 && (
        <p className="text-xs text-muted">{t`A ring marks the deciding turn, and the dotted part is an estimate.`}</p>
      )}
    </div>
  );
});
