import { type FileValue, isFileValue } from "@signalbox/shared/language/file";
import type { Json } from "@signalbox/shared/language/json";

/** The distinct files in a value, in order. Only `$file` can be relied on, since any step can write the rest. */
export function filesIn(value: Json | undefined): FileValue[] {
  const files = new Map<string, FileValue>();
  function visit(part: Json | undefined): void {
    if (isFileValue(part)) {
      const { $file, name, type, size } = part;
      files.set($file + name, { $file, name: String(name ?? $file), type: String(type), size: Number(size) || 0 });
    } else if (typeof part === "object" && part !== null) for (const inner of Object.values(part)) visit(inner);
  }
  visit(value);
  return [...files.values()];
}

export const mediaTypeOf = ({ type }: Pick<FileValue, "type">) => type.split(";")[0]?.trim().toLowerCase() ?? "";

/**
 * An image or a sound gets a blob: address, which a person can open as a page of our origin. So only types that
 * cannot hold a script count as those, and HTML and SVG are shown as their text.
 */
export function previewKind(file: Pick<FileValue, "type">): "image" | "audio" | "text" | undefined {
  const type = mediaTypeOf(file);
  if (/^image\/(png|jpeg|gif|webp|avif|bmp)$/.test(type)) return "image";
  if (/^audio\/(x-)?(mpeg|mp3|mp4|m4a|aac|wave?|ogg|opus|flac|webm)$/.test(type)) return "audio";
  return /^text\/|[/+](json|xml|yaml|x-yaml|x-ndjson|javascript)$/.test(type) ? "text" : undefined;
}

export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}
