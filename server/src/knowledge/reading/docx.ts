import { unzipSync, zipSync } from "fflate";
import mammoth from "mammoth";
import { Unreadable } from "../../project/unreadable.ts";
import type { Reader } from "./document.ts";
import { blocksOfHtml, titleOf } from "./html-blocks.ts";
import { damaged } from "./signature.ts";
import { chapterLevel, couldBeHeading } from "./text.ts";

/** Parsed, XML takes some thirty times its size in memory. */
const MAX_XML_BYTES = 30 * 2 ** 20;

const STYLES = [
  "p[style-name='Title'] => h1:fresh",
  // A table of contents would be found for every heading's words.
  ...[1, 2, 3, 4].flatMap((level) => [`p[style-name='toc ${level}'] => !`, `p[style-name='Contents ${level}'] => !`]),
];

/** The little that is used of mammoth's document, for which it has no types. */
interface Part {
  type: string;
  children?: Part[];
  value?: string;
  isBold?: boolean;
  styleId?: string | null;
  styleName?: string | null;
  numbering?: { isOrdered: boolean } | null;
}

export const readDocx: Reader = async (bytes) => {
  const converting = mammoth.convertToHtml(
    { buffer: Buffer.from(zipSync(xmlOf(bytes), { level: 0 })) },
    {
      styleMap: STYLES,
      includeEmbeddedStyleMap: false,
      convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
      transformDocument: (body: Part) => withoutNumbers({ ...body, children: body.children?.map(withHeadingStyle) }),
    },
  );
  const { value } = await converting.catch(() => Promise.reject(damaged()));
  const blocks = blocksOfHtml(value);
  return [{ title: titleOf(blocks), blocks }];
};

/** The archive without its pictures. A part is unpacked only up to the size that it declares, so the limit holds. */
function xmlOf(bytes: Uint8Array) {
  let size = 0;
  let parts: Record<string, Uint8Array>;
  try {
    parts = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!/\.(xml|rels)$/i.test(name)) return false;
        size += originalSize;
        return size <= MAX_XML_BYTES;
      },
    });
  } catch {
    throw damaged();
  }
  if (size > MAX_XML_BYTES) {
    throw new Unreadable("too_large", `The file unpacks to more than ${MAX_XML_BYTES / 2 ** 20} MB of XML. Split it.`);
  }
  if (!Object.keys(parts).some((name) => name.startsWith("word/"))) {
    throw new Unreadable("wrong_extension", "This archive is not a Word document. Save it as .docx.");
  }
  return parts;
}

const textIn = (part: Part): string => part.value ?? part.children?.map(textIn).join("") ?? "";

const isBold = (part: Part): boolean =>
  part.type === "run" ? Boolean(part.isBold) || !textIn(part).trim() : (part.children ?? []).every(isBold);

/** Many writers make a heading by setting a short line in bold, or by calling it a chapter. */
function withHeadingStyle(part: Part): Part {
  if (part.type !== "paragraph" || part.numbering || /^(heading|title|toc|contents)/i.test(part.styleName ?? "")) {
    return part;
  }
  const text = textIn(part).trim();
  const chapter = chapterLevel(text);
  const level = chapter ? chapter + 1 : couldBeHeading(text) && isBold(part) ? 6 : undefined;
  return level ? { ...part, styleId: `Heading${level}`, styleName: `Heading ${level}` } : part;
}

/** mammoth would count a list from 1 again after each interruption, and no number is better than a wrong one. */
const withoutNumbers = (part: Part): Part => ({
  ...part,
  ...(part.numbering && { numbering: { ...part.numbering, isOrdered: false } }),
  ...(part.children && { children: part.children.map(withoutNumbers) }),
});
