import { t } from '@lingui/core/macro';
import { useSolveProgress } from '../../stores/coach/queries.ts';
import { formatError } from '../errors/format-error.ts';

/** Shows the progress of a pending coach request, or its error. */
export function CoachStatus({
  query: { error, refetch },
}: {
  query: { error?: Error | null; refetch: () => unknown };
}) {
  const progress = useSolveProgress();
  if (error) {
    const reason = formatError(error);
    return (
      <span role="alert">
        {t`The coach is not available. ${reason}`}{' '}
        <button className="link font-semibold" onClick={() => void refetch()}>{t`Retry`}</button>
      </span>
    );
  }
  return (
    <label className="inline-flex cursor-default items-center gap-2 text-muted">
      {t`The coach is thinking`}
      <progress className="h-2 w-20 accent-success" value={progress < 1 ? progress : undefined} />
    </label>
  );
}
