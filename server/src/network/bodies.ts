import { MIMEType } from "node:util";

/** Reads to the end, or stops as soon as it has more than `limit` bytes. */
export async function readPast(response: Response, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(chunks);
}

/** For a library that reads an answer whole, however long it is. */
export function bounded(response: Response, limit: number, tooLarge: () => Error): Response {
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > limit) controller.error(tooLarge());
      else controller.enqueue(chunk);
    },
  });
  return response.body ? new Response(response.body.pipeThrough(counter), response) : response;
}

export function mediaType(response: Response): MIMEType | undefined {
  try {
    return new MIMEType(response.headers.get("content-type") ?? "");
  } catch {
    return undefined;
  }
}

/** Undefined for bytes that are not text in the declared charset: as a file, they lose nothing. */
export function decode(bytes: Uint8Array, type: MIMEType | undefined): string | undefined {
  try {
    const decoder = new TextDecoder(type?.params.get("charset") ?? "utf-8", { fatal: true });
    // Unless it streams, Node 20 reads windows-1252 as Latin-1, and loses € and curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}
