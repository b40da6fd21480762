/** Stops waiting for something that does not heed the signal, or that others wait for too. */
export function untilAborted<Value>(pending: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    else signal?.addEventListener("abort", abort, { once: true });
    pending.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
