import { wrap, type Remote } from 'comlink';
import { ServiceError, type CoachErrorDetail } from '../errors.ts';
import { createIdleMonitor } from '../idle-monitor.ts';
import type { CoachService } from './worker.ts';

/** A worker that has pending requests and posts no message for this long is terminated. */
const IDLE_TIMEOUT_MS = 40_000;

const CODES_BY_ERROR_NAME: Record<string, CoachErrorDetail['code']> = {
  TableDownloadError: 'COACH_DOWNLOAD_FAILED',
  TableFormatError: 'COACH_TABLE_INVALID',
};

/** Maps a rejection from the worker to a code. Comlink transfers only an error's name, message and stack. */
function toCoachError(cause: unknown) {
  console.error(cause);
  const code = cause instanceof Error ? CODES_BY_ERROR_NAME[cause.name] : undefined;
  return new ServiceError({ code: code ?? 'COACH_REQUEST_FAILED' }, { cause });
}

export type CoachRequest<Value> = (coach: Remote<CoachService>) => Promise<Value>;

/** Creates a client of one worker, which starts on the first request and again after a failure. */
export function createCoachClient(onProgress?: (fraction: number) => void) {
  const { reportActivity, setIdleTimeout } = createIdleMonitor();
  /** `lifetime` is aborted when the worker is terminated. */
  let connection: { service: Remote<CoachService>; lifetime: AbortController } | undefined;

  /** Rejects every pending request with `code`. */
  function terminate(code: CoachErrorDetail['code'] = 'COACH_TERMINATED') {
    connection?.lifetime.abort(new ServiceError({ code }));
    connection = undefined;
    onProgress?.(1);
  }

  function connect() {
    const worker = new Worker(new URL('worker.ts', import.meta.url), { type: 'module' });
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const handleMessage = ({ data }: MessageEvent<{ progress?: number }>) => {
      reportActivity();
      if (data.progress !== undefined) onProgress?.(data.progress);
    };
    const handleError = (event: Event) => {
      event.preventDefault();
      terminate();
    };
    worker.addEventListener('message', handleMessage, { signal });
    worker.addEventListener('error', handleError, { signal });
    signal.addEventListener('abort', () => worker.terminate());
    return { service: wrap<CoachService>(worker), lifetime };
  }

  /** Rejects with a `CoachErrorDetail` code, or with the reason of `signal`. An abort leaves the worker running. */
  async function query<Value>(request: CoachRequest<Value>, signal?: AbortSignal) {
    signal?.throwIfAborted();
    const { service, lifetime } = (connection ??= connect());
    const { promise, resolve, reject } = Promise.withResolvers<Value>();
    const listeners = new AbortController();
    for (const source of [lifetime.signal, signal]) {
      source?.addEventListener('abort', () => reject(source.reason), { signal: listeners.signal });
    }
    const cancelTimeout = setIdleTimeout(() => terminate('COACH_UNRESPONSIVE'), IDLE_TIMEOUT_MS);
    request(service).then(resolve, (cause: unknown) => reject(toCoachError(cause)));
    return promise.finally(() => {
      cancelTimeout();
      listeners.abort();
    });
  }

  return { query, terminate, setIdleTimeout, isStarted: () => connection !== undefined };
}

let lastBackgroundTask: Promise<unknown> = Promise.resolve();

/**
 * Runs `task` with a worker of its own, so that no hint waits for it. Tasks run one at a time, and the worker ends with
 * its task or with `signal`.
 */
export function runInBackground<Result>(
  signal: AbortSignal,
  task: (query: <Value>(request: CoachRequest<Value>) => Promise<Value>) => Promise<Result>,
) {
  const client = createCoachClient();
  const result = lastBackgroundTask
    .then(() => task((request) => client.query(request, signal)))
    .finally(() => client.terminate());
  lastBackgroundTask = Promise.allSettled([result]);
  return result;
}
