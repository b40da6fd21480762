import { t } from "./words.ts";

/** `bytes` holds both for the zip and for its files together. */
export const BUNDLE_LIMITS = { bytes: 10 * 2 ** 20, files: 500 };

export const BUNDLE_TOO_LARGE = t`A bundle holds at most ${BUNDLE_LIMITS.files} files and ${BUNDLE_LIMITS.bytes / 2 ** 20} MB. Send its flows apart.`;

/** No YAML text starts like this, since a control character follows the two letters. */
export const isZip = ([first, second, third = 255]: Uint8Array) => first === 0x50 && second === 0x4b && third < 9;
