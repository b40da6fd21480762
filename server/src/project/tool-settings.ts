import { name } from "@signalbox/shared/language/fields";
import { pacingFields } from "@signalbox/shared/language/schema";
import { z } from "zod";

const SIZE = /^(\d+(?:\.\d+)?) ?([KM])i?B$/i;
const SIZE_RULE = "must be a number of bytes, or a size such as 64KB or 2MB, from 100 bytes to 15MB";

function toBytes(size: string | number): number {
  if (typeof size === "number") return size;
  const [, amount, unit] = SIZE.exec(size) ?? [];
  return Math.floor(Number(amount) * (unit?.toUpperCase() === "M" ? 1024 ** 2 : 1024));
}

/** The mark of a cut result must fit in it, and the whole in a payload. */
const isUsable = (bytes: number) => Number.isInteger(bytes) && bytes >= 100 && bytes <= 15 * 1024 ** 2;

/** What a tool in code and an MCP server both take. */
export const toolFields = {
  tags: z.array(name).optional().describe("Names for `tag:NAME`."),
  ...pacingFields,
  limiter: name.optional().describe("A limiter of the settings, shared with all that name it."),
  max_payload_size: z
    .union([z.string(), z.number()], { error: SIZE_RULE })
    .transform(toBytes)
    .refine(isUsable, SIZE_RULE)
    .optional()
    .describe("Bytes, or a size such as 64KB, from 100 bytes to 15MB. 1MB (2²⁰ bytes) when left out."),
};
