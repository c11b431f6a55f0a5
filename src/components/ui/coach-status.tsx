import { t } from '@lingui/core/macro';
import { isModuleLoadError } from '../../services/errors.ts';
import { useSolveProgress } from '../../stores/coach/client.ts';
import { formatCoachError } from '../errors/format-action-error.ts';

/** Shows the progress of a pending coach request, or its `error`. */
export function CoachStatus({ error, retry }: { error?: Error; retry: () => void }) {
  const progress = useSolveProgress();
  if (error) {
    // A browser may cache a failed `import()` until the page is reloaded.
    const needsReload = isModuleLoadError(error);
    const reason = formatCoachError(error);
    return (
      <span role="alert">
        {t`The coach is not available. ${reason}`}{' '}
        <button className="link font-semibold" onClick={needsReload ? () => location.reload() : retry}>
          {needsReload ? t`Reload` : t`Retry`}
        </button>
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
