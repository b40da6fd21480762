import { Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import { BUNDLE_LIMITS, BUNDLE_TOO_LARGE } from "./bundle-limits.ts";
import { decodeText } from "./decode.ts";
import { messageOf } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { FILE_TOO_LARGE } from "./source.ts";
import { t } from "./words.ts";

/** Texts by their paths in a project. The flow that it was made for comes first. */
export type Bundle = Map<string, string>;

export class BundleError extends Error {}

const ALLOWED_FILE = /^(flows|agents|routes)\/(?!\.)[^/\\:*?"<>|\p{C}]{1,200}\.(ya?ml|YA?ML)$/u;
const ALLOWED_FOLDER = /^((flows|agents|routes)\/)?$/;
/** Deflate grows at most a thousandfold, so a piece this small cannot pass a limit by much. */
const PIECE_BYTES = 4096;

/** Windows zips with backslashes, and macOS takes accents apart. */
const pathOf = (name: string) => name.replaceAll("\\", "/").replace(/^\.\//, "").normalize();

function checkSize(path: string, bytes: number, total: number, count: number): void {
  if (bytes > LIMITS.fileBytes) throw new BundleError(`${path}: ${FILE_TOO_LARGE.message}`);
  if (total > BUNDLE_LIMITS.bytes || count > BUNDLE_LIMITS.files) throw new BundleError(BUNDLE_TOO_LARGE);
}

/** The same files always give the same bytes. */
export function writeBundle(bundle: Bundle): Uint8Array {
  let total = 0;
  const files = [...bundle].map(([path, text]) => {
    const bytes = new TextEncoder().encode(text);
    total += bytes.length;
    checkSize(path, bytes.length, total, bundle.size);
    return [path, bytes];
  });
  return zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0, 1) });
}

/** The size of each file, as the zip's directory declares it. */
function listing(zip: Uint8Array): Map<string, number> {
  const [sizes, seen] = [new Map<string, number>(), new Set<string>()];
  let total = 0;
  unzipSync(zip, {
    filter({ name, originalSize }) {
      const path = pathOf(name);
      if (ALLOWED_FOLDER.test(path)) return false;
      if (!ALLOWED_FILE.test(path))
        throw new BundleError(
          t`It holds ${JSON.stringify(name)}. A bundle holds only YAML files, directly under flows/, agents/ and routes/.`,
        );
      if (seen.has(path.toLowerCase())) throw new BundleError(t`It holds ${path} twice. Keep one.`);
      seen.add(path.toLowerCase());
      total += originalSize;
      checkSize(path, originalSize, total, seen.size);
      sizes.set(path, originalSize);
      return false;
    },
  });
  return sizes;
}

/** A piece at a time, so that a file which is larger than it claims is found at once. */
function inflate(zip: Uint8Array, sizes: Map<string, number>): Bundle {
  const bundle: Bundle = new Map();
  const reader = new Unzip((file) => {
    const path = pathOf(file.name);
    if (!sizes.has(path)) return;
    const bytes = new Uint8Array(sizes.get(path) ?? 0);
    let length = 0;
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      if (length + piece.length > bytes.length || (isLast && length + piece.length < bytes.length))
        throw new Error(t`${path} does not have the size that it claims`);
      bytes.set(piece, length);
      length += piece.length;
      if (!isLast) return;
      const { text, problem } = decodeText(bytes);
      if (problem) throw new BundleError(`${path}: ${problem.message}`);
      bundle.set(path, text);
    };
    file.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += PIECE_BYTES)
    reader.push(zip.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= zip.length);
  if (bundle.size < sizes.size) throw new Error(t`some of its files are not there`);
  return bundle;
}

/** Throws a `BundleError` that names the cause. */
export function readBundle(zip: Uint8Array): Bundle {
  if (zip.length > BUNDLE_LIMITS.bytes) throw new BundleError(BUNDLE_TOO_LARGE);
  try {
    return inflate(zip, listing(zip));
  } catch (thrown) {
    throw thrown instanceof BundleError
      ? thrown
      : new BundleError(t`It cannot be read as a zip (${messageOf(thrown)}). It may be damaged, or have a password.`);
  }
}
