import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useQuery, useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { importGames } from '../stores/import-games.ts';
import { listingQuery } from '../stores/query-client.ts';
import { formatError } from './errors/format-error.ts';
import { formatGameDate } from './game-tags.ts';
import { Panel } from './ui/page.tsx';
import { getToday } from '../services/calendar.ts';
import { saveFile } from '../services/save-file.ts';
import type { ProgressListener } from '../services/storage/backup-format.ts';
import { exportBackup } from '../services/storage/export-backup.ts';
import { canPersistStorage, isStoragePersistent, persistStorage } from '../services/storage/persistence.ts';
import { getOwner } from '../stores/owner.ts';
import { useSettings, updateSettings } from '../stores/settings.ts';

interface Outcome {
  text: string;
  isError?: boolean;
  isOpponentFile?: boolean;
}

async function exportGames(onProgress: ProgressListener): Promise<Outcome> {
  const { files, gameCount, isComplete } = await exportBackup(getOwner(), onProgress);
  if (!isComplete && gameCount === 0)
    return { text: t`Nothing was exported. The browser’s storage could not be read.`, isError: true };
  const baseName = `keepers-${getToday()}${isComplete ? '' : '-incomplete'}`;
  files.forEach((file, index) => saveFile(`${baseName}${index > 0 ? `-${index + 1}` : ''}.json`, file));
  if (!isComplete) {
    const text = t`The export is incomplete: the browser’s storage could not be read. The file holds only ${plural(gameCount, { one: '# game', other: '# games' })}.`;
    return { text, isError: true };
  }
  updateSettings({ lastExportAt: Date.now() });
  const fileCount = files.length;
  return {
    text:
      fileCount > 1
        ? t`Exported ${plural(gameCount, { one: '# game', other: '# games' })} in ${plural(fileCount, { one: '# file', other: '# files' })}.`
        : t`Exported ${plural(gameCount, { one: '# game', other: '# games' })}.`,
  };
}

async function importFile(file: File, onProgress: ProgressListener, isOwnFile?: boolean): Promise<Outcome> {
  const result = await importGames(file, onProgress, isOwnFile);
  const { added: addedCount, known: duplicateCount, addedEventCount, isOpponentFile } = result;
  if (isOpponentFile)
    return {
      text: t`This file is from someone you have played against, so only your games together were merged.`,
      isOpponentFile,
    };
  if (addedCount === 0 && addedEventCount > 0) return { text: t`Imported practice or saved rules, and no new games.` };
  return {
    text:
      duplicateCount > 0
        ? t`Imported ${plural(addedCount, { one: '# game', other: '# games' })}; ${duplicateCount} already here.`
        : t`Imported ${plural(addedCount, { one: '# game', other: '# games' })}.`,
  };
}

/** Rendered unless the browser has granted persistent storage. */
function EvictionNotice() {
  const { data: isPersistent, isPending } = useQuery({ queryKey: ['persistence'], queryFn: isStoragePersistent });
  const lastExportAt = useSettings((settings) => settings.lastExportAt);
  const request = useMutation({ mutationFn: persistStorage });
  if (isPersistent || isPending) return null;
  const lastExportDate = lastExportAt === undefined ? undefined : formatGameDate({ updatedAt: lastExportAt });
  return (
    <div className="grid gap-2 rounded-xl bg-raised p-3 text-sm">
      {!request.data && (
        <p>
          <Trans>
            <b>This browser has not promised to keep your games.</b> It may clear them when space runs low, and Safari
            does after seven days without a visit.
          </Trans>{' '}
          {lastExportDate ? t`Last export: ${lastExportDate}.` : t`You have not exported yet.`}
        </p>
      )}
      {!request.data && canPersistStorage() && (
        <button
          className="button border-muted"
          onClick={() => request.mutate()}
        >{t`Ask the browser to keep them`}</button>
      )}
      <output className="font-semibold">
        {request.data && t`The browser will keep your games.`}
        {(request.data === false || request.isError) && t`The browser did not agree. Export your games to be safe.`}
      </output>
    </div>
  );
}

export function BackupPanel() {
  const { data: listing, refetch } = useQuery(listingQuery);
  const [progress, setProgress] = useState(0);
  // With a file the task is an import, and without one an export.
  const {
    mutate,
    variables: { file } = {},
    isPending,
    data,
    error,
  } = useMutation({
    mutationFn: (task: { file?: File; isOwnFile?: boolean }) =>
      task.file ? importFile(task.file, setProgress, task.isOwnFile) : exportGames(setProgress),
    onMutate: () => setProgress(0),
    onSuccess: (_outcome, task) => task.file && void refetch(),
  });
  const reason = error ? formatError(error) : '';
  const errorText = error && (file ? t`Nothing was imported. ${reason}` : reason);

  return (
    <Panel title={t`Back up or move`}>
      <p className="text-sm text-muted">
        <Trans>
          Your games are kept in this browser only. An import adds to them and never makes doubles. On an iPhone or
          iPad, an app on the home screen has separate storage from Safari: move games between them with Export and
          Import.
        </Trans>
      </p>
      <div className="grid grid-cols-2 gap-2">
        <button data-once aria-disabled={isPending} className="button" onClick={() => isPending || mutate({})}>
          <Trans>Export</Trans>
        </button>
        <label className="button relative outline-offset-1 outline-accent has-focus-visible:outline-3">
          <Trans>Import</Trans>
          <input
            type="file"
            disabled={isPending}
            accept=".json,.txt,application/json"
            className="sr-only"
            onChange={({ target }) => {
              if (target.files?.[0]) mutate({ file: target.files[0] });
              // Reset, so that selecting the same file fires `change` again.
              target.value = '';
            }}
          />
        </label>
      </div>
      <output className={`min-h-5 text-sm font-semibold wrap-anywhere ${error || data?.isError ? 'text-danger' : ''}`}>
        {isPending ? (file ? t`Importing…` : t`Exporting…`) : (errorText ?? data?.text)}{' '}
        {isPending && <progress aria-label={t`Progress`} className="h-2 w-32 accent-success" value={progress} />}
      </output>
      {data?.isOpponentFile && (
        <button
          className="button"
          onClick={() => mutate({ file, isOwnFile: true })}
        >{t`It is mine: import all of it`}</button>
      )}
      {!!listing?.games.length && <EvictionNotice />}
    </Panel>
  );
}
