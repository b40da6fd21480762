import type { FileValue } from "@signalbox/shared/language/file";
import { LIMITS } from "@signalbox/shared/language/limits";
import { t } from "@signalbox/shared/language/words";
import { retold } from "../locales/retold.ts";

async function request(path: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/v1${path}`, options);
  if (response.ok) return response;
  const refusal = await response.json().catch(() => undefined);
  throw new Error(retold(refusal?.error?.message ?? t`The server answered with status ${response.status}.`));
}

export async function uploadFile(file: File): Promise<FileValue> {
  if (file.size > LIMITS.payloadBytes)
    throw new Error(t`The file ${file.name} is larger than ${LIMITS.payloadBytes / 2 ** 20} MiB.`);
  const headers = { "content-type": file.type || "application/octet-stream" };
  const query = new URLSearchParams({ name: file.name });
  return (await request(`/files?${query}`, { method: "POST", headers, body: file })).json();
}

type Ingested = Record<"added" | "updated" | "unchanged" | "removed", number> & { warnings: string[] };

/** Makes a collection hold the file's documents, in place of those that it had under this path. */
export async function uploadDocuments(collection: string, path: string, file: File): Promise<Ingested> {
  const address = `/collections/${encodeURIComponent(collection)}/files?${new URLSearchParams({ name: path })}`;
  const headers = { "content-type": "application/octet-stream" };
  return (await request(address, { method: "POST", headers, body: file })).json();
}

/** The bytes of a file or a large payload. */
export async function fetchStored(hash: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await request(`/payloads/${encodeURIComponent(hash)}`)).arrayBuffer());
}
