import { createStore } from 'zustand';
import { saveFile } from '../../services/save-file.ts';
import { exportBackup } from '../../services/storage/export-backup.ts';
import { importBackup } from '../../services/storage/import-backup.ts';
import { updateSettings } from '../../stores/settings.ts';

export type BackupStatus =
  | { code: 'EXPORTING' | 'IMPORTING' | 'STORAGE_UNREADABLE' }
  | { code: 'EXPORTED'; gameCount: number; fileCount: number }
  | { code: 'EXPORT_INCOMPLETE'; gameCount: number }
  | { code: 'IMPORTED'; addedCount: number; duplicateCount: number; addedEventCount: number }
  | { code: 'EXPORT_FAILED' | 'IMPORT_FAILED'; error: unknown };

interface BackupTask {
  status?: BackupStatus;
  /** From 0 to 1. Undefined unless a task is running. */
  progress?: number;
  exportGames: () => Promise<void>;
  importGames: (file: File, onImported: () => void) => Promise<void>;
}

async function saveBackupFiles(onProgress: (progress: number) => void): Promise<BackupStatus> {
  const { files, gameCount, isComplete } = await exportBackup(onProgress);
  if (!isComplete && gameCount === 0) return { code: 'STORAGE_UNREADABLE' };
  const baseName = `keepers-${new Date().toISOString().slice(0, 10)}${isComplete ? '' : '-incomplete'}`;
  files.forEach((file, index) => saveFile(`${baseName}${index > 0 ? `-${index + 1}` : ''}.json`, file));
  if (!isComplete) return { code: 'EXPORT_INCOMPLETE', gameCount };
  updateSettings({ lastExportAt: Date.now() });
  return { code: 'EXPORTED', gameCount, fileCount: files.length };
}

/** Creates a store that runs one export or import at a time, and ignores requests made meanwhile. */
export const createBackupTaskStore = () =>
  createStore<BackupTask>((setState, getState) => {
    const setProgress = (progress: number) => setState({ progress });

    async function runTask(code: 'EXPORTING' | 'IMPORTING', task: () => Promise<BackupStatus>) {
      if (getState().progress !== undefined) return;
      setState({ status: { code }, progress: 0 });
      const status = await task().catch((error: unknown): BackupStatus => ({
        code: code === 'EXPORTING' ? 'EXPORT_FAILED' : 'IMPORT_FAILED',
        error,
      }));
      setState({ status, progress: undefined });
    }

    return {
      exportGames: () => runTask('EXPORTING', () => saveBackupFiles(setProgress)),
      importGames: (file, onImported) =>
        runTask('IMPORTING', async () => {
          const { added, known, addedEventCount } = await importBackup(file, setProgress);
          onImported();
          return { code: 'IMPORTED', addedCount: added, duplicateCount: known, addedEventCount };
        }),
    };
  });
