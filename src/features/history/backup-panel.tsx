import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { useStore } from 'zustand';
import { createBackupTaskStore } from '../../stores/backup-task.ts';
import { Panel } from '../../components/ui/panel.tsx';
import { describeBackupStatus } from './describe-backup-status.ts';
import { EvictionNotice } from './eviction-notice.tsx';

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
