import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { useStore } from 'zustand';
import { formatError } from '../../components/errors/format-error.ts';
import { formatGameDate } from '../../components/game-tags.ts';
import { Panel } from '../../components/ui/page.tsx';
import { useAsyncQuery } from '../../components/ui/use-async-query.ts';
import { isStoragePersistent } from '../../services/storage/persistence.ts';
import { useSettings } from '../../stores/settings.ts';
import { createBackupTaskStore, type BackupStatus } from './backup-task.ts';

export function describeBackupStatus(status: BackupStatus): { text: string; isError?: boolean } {
  switch (status.code) {
    case 'EXPORTING':
      return { text: t`Exporting…` };
    case 'IMPORTING':
      return { text: t`Importing…` };
    case 'EXPORTED': {
      const { gameCount, fileCount } = status;
      return {
        text:
          fileCount > 1
            ? t`Exported ${plural(gameCount, { one: '# game', other: '# games' })} in ${plural(fileCount, { one: '# file', other: '# files' })}.`
            : t`Exported ${plural(gameCount, { one: '# game', other: '# games' })}.`,
      };
    }
    case 'IMPORTED': {
      const { addedCount, duplicateCount, addedEventCount } = status;
      if (addedCount === 0 && addedEventCount > 0)
        return { text: t`Imported practice or saved rules, and no new games.` };
      return {
        text:
          duplicateCount > 0
            ? t`Imported ${plural(addedCount, { one: '# game', other: '# games' })}; ${duplicateCount} already here.`
            : t`Imported ${plural(addedCount, { one: '# game', other: '# games' })}.`,
      };
    }
    case 'STORAGE_UNREADABLE':
      return { text: t`Nothing was exported. The browser’s storage could not be read.`, isError: true };
    case 'EXPORT_INCOMPLETE': {
      const { gameCount } = status;
      return {
        text: t`The export is incomplete: the browser’s storage could not be read. The file holds only ${plural(gameCount, { one: '# game', other: '# games' })}.`,
        isError: true,
      };
    }
    case 'EXPORT_FAILED':
      return { text: formatError(status.error), isError: true };
    case 'IMPORT_FAILED': {
      const reason = formatError(status.error);
      return { text: t`Nothing was imported. ${reason}`, isError: true };
    }
  }
}

/** Rendered unless the browser has granted persistent storage. */
export function EvictionNotice() {
  const { value: isPersistent, error } = useAsyncQuery('persistence', isStoragePersistent);
  const lastExportAt = useSettings((settings) => settings.lastExportAt);
  if (isPersistent ?? error === undefined) return null;
  const lastExportDate = lastExportAt === undefined ? undefined : formatGameDate({ updatedAt: lastExportAt });
  return (
    <p className="rounded-xl bg-raised p-3 text-sm">
      <Trans>
        <b>This browser has not promised to keep your games.</b> It may clear them when space runs low, and Safari does
        after seven days without a visit.
      </Trans>{' '}
      {lastExportDate ? t`Last export: ${lastExportDate}.` : t`You have not exported yet.`}
    </p>
  );
}

export function BackupPanel({ hasGames, onImported }: { hasGames: boolean; onImported: () => void }) {
  const [taskStore] = useState(createBackupTaskStore);
  const { status, progress, exportGames, importGames } = useStore(taskStore);
  const message = status && describeBackupStatus(status);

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
        <button data-once aria-disabled={progress !== undefined} className="button" onClick={() => void exportGames()}>
          <Trans>Export</Trans>
        </button>
        <label className="button relative outline-offset-1 outline-accent has-focus-visible:outline-3">
          <Trans>Import</Trans>
          <input
            type="file"
            disabled={progress !== undefined}
            accept=".json,.txt,application/json"
            className="sr-only"
            onChange={({ target }) => {
              if (target.files?.[0]) void importGames(target.files[0], onImported);
              // Reset, so that selecting the same file fires `change` again.
              target.value = '';
            }}
          />
        </label>
      </div>
      <output className={`min-h-5 text-sm font-semibold wrap-anywhere ${message?.isError ? 'text-danger' : ''}`}>
        {message?.text}{' '}
        {progress !== undefined && (
          <progress aria-label={t`Progress`} className="h-2 w-32 accent-success" value={progress} />
        )}
      </output>
      {hasGames && <EvictionNotice />}
    </Panel>
  );
}
