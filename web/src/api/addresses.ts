export const flowAddress = (name: string) => `/flows/${encodeURIComponent(name)}`;
export const historyAddress = (flow: string) => `${flowAddress(flow)}/history`;
export const versionsAddress = (flow: string) => `${flowAddress(flow)}/versions`;
export const runAddress = (id: string) => `/runs/${encodeURIComponent(id)}`;
export const runsAddress = (flow: string) => `/runs?${new URLSearchParams({ flow })}`;
export const collectionAddress = (name: string) => `/knowledge/${encodeURIComponent(name)}`;
export const passageAddress = (collection: string, passage: string) =>
  `${collectionAddress(collection)}?${new URLSearchParams({ passage })}`;
export const compareAddress = (left: string, right: string) => `/compare?${new URLSearchParams({ left, right })}`;

/** Changes the address's query in place, without a new entry in the history. */
export function replaceQuery(changes: Record<string, string | undefined>): void {
  const address = new URL(location.href);
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) address.searchParams.delete(key);
    else address.searchParams.set(key, value);
  }
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

export const savedAddress = (runId: string) => `/saved/${encodeURIComponent(runId)}`;
