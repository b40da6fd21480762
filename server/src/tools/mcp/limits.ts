/** Room for the largest file, in base64, beside the largest text. */
export const MAX_MESSAGE_BYTES = 64 * 1024 ** 2;

export const TOO_LARGE = `It sent a message of more than ${MAX_MESSAGE_BYTES / 2 ** 20} MiB.`;
