import { ph, t } from '@lingui/core/macro';
import { useState } from 'react';
import type { CategoryId } from '../../engine/rules/categories.ts';
import { type PossibleScore, isSameScore } from '../../engine/rules/legal-scores.ts';
import { getCategoryLabel } from '../rules/rule-names.ts';
import { ErrorMessage } from '../ui/form-controls.tsx';

/** Finds the score whose points equal `text`. `suggested` wins a tie, and is the result for blank `text`. */
function findScoreByText(text: string, scores: readonly PossibleScore[], suggested?: PossibleScore) {
  if (!text.trim()) return suggested;
  const matches = scores.filter(({ points }) => String(points) === text.trim());
  return matches.find((match) => isSameScore(suggested, match)) ?? matches[0];
}

interface Props {
  category: CategoryId;
  scores: PossibleScore[];
  /** The score that the dice give, or that was entered before. */
  suggested?: PossibleScore;
  error?: string;
  onError: (error: string) => void;
  onPick: (score: PossibleScore) => void;
}

/** One of a category's possible scores, tapped or typed. */
export function ScorePicker({ category, scores, suggested, error, onError, onPick }: Props) {
  const [text, setText] = useState('');

  const pickTypedScore = () => {
    const score = findScoreByText(text, scores, suggested);
    if (score) return onPick(score);
    const categoryName = getCategoryLabel(category);
    onError(t`${categoryName} cannot take “${ph({ text: text.trim() })}” points.`);
  };

  return (
    <>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          pickTypedScore();
        }}
      >
        <input
          data-focus
          aria-label={t`Points`}
          placeholder={t`Tap the points, or type them`}
          inputMode="none"
          autoComplete="off"
          maxLength={10}
          value={text}
          onChange={({ target }) => setText(target.value)}
          className="field w-full"
        />
      </form>
      {error && <ErrorMessage>{error}</ErrorMessage>}
      <fieldset className="grid min-w-0 grid-cols-6 gap-1.5 narrow:grid-cols-3">
        <legend className="sr-only">{t`Possible scores`}</legend>
        {scores.map((score) => (
          <button
            key={`${score.points} ${score.extra}`}
            data-once
            className={`button px-0 ${score.extra ? 'col-span-3' : ''} ${isSameScore(suggested, score) ? 'selected' : ''}`}
            onClick={() => onPick(score)}
          >
            {score.extra > 0 ? t`${ph({ points: score.points })} + ${ph({ extra: score.extra })} joker` : score.points}
          </button>
        ))}
      </fieldset>
    </>
  );
}
