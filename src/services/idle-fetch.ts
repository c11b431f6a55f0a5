import { createIdleMonitor } from './idle-monitor.ts';

/** Creates a `fetch` that aborts with a `TimeoutError` after `timeoutMs` without data, in the headers or the body. */
export function createIdleFetch() {
  // Progress on any request restarts every timer, because a request may be queued behind the others.
  const { reportActivity, setIdleTimeout } = createIdleMonitor();

  return async (input: RequestInfo | URL, timeoutMs: number, init?: Omit<RequestInit, 'signal'>) => {
    const abortController = new AbortController();
    const { signal } = abortController;
    const cancelTimeout = setIdleTimeout(
      () => abortController.abort(new DOMException(`No data arrived for ${timeoutMs} ms.`, 'TimeoutError')),
      timeoutMs,
    );
    const rethrowError = (error: unknown): never => {
      cancelTimeout();
      // A browser may reject with a generic AbortError instead of the signal's reason.
      throw signal.aborted ? signal.reason : error;
    };

    const response = await fetch(input, { ...init, signal }).catch(rethrowError);
    reportActivity();
    const reader = response.body?.getReader();
    if (!reader) {
      cancelTimeout();
      return response;
    }
    // A body that is never read also times out, which frees its connection.
    const body = new ReadableStream<Uint8Array>({
      async pull(controller) {
        const { done, value } = await reader.read().catch(rethrowError);
        reportActivity();
        if (!done) return controller.enqueue(value);
        cancelTimeout();
        controller.close();
      },
      cancel(reason) {
        cancelTimeout();
        return reader.cancel(reason);
      },
    });
    return new Response(body, response);
  };
}
