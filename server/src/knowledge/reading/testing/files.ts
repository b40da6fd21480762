import { strToU8, zipSync } from "fflate";

/** Text at a place measured from the top left of an A4 page. Chinese is set in a font that the file does not hold. */
export type Drawn = [text: string, top: number, size?: number, left?: number];

export function pdfOf(pages: Drawn[][], trailer = ""): Uint8Array {
  const draw = ([text, top, size = 10, left = 72]: Drawn) => {
    const isChinese = /[^ -~]/.test(text);
    const bytes = isChinese ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text);
    return `BT /${isChinese ? "Zh" : "En"} ${size} Tf ${left} ${842 - top} Td <${bytes.toString("hex")}> Tj ET`;
  };
  const fonts = `/En << /Type /Font /Subtype /Type1 /BaseFont /Courier >>
    /Zh << /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<< /Type /Font
    /Subtype /CIDFontType0 /BaseFont /STSong-Light /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 4 >>
    /FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >> >>] >>`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${3 + index * 2} 0 R`).join(" ")}] >>`,
    ...pages.flatMap((page, index) => {
      const stream = page.map(draw).join("\n");
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << ${fonts} >> >> /Contents ${4 + index * 2} 0 R >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("");
  return strToU8(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R ${trailer} >>\n%%EOF`);
}

const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

/** With styles named as Word names them in China: the id is a number, and the name is English. */
export function docxOf(body: string): Uint8Array {
  const styles = Object.entries({ 1: "heading 1", 2: "heading 2", 10: "toc 1" })
    .map(([id, name]) => `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/></w:style>`)
    .join("");
  return zipSync({
    "word/document.xml": strToU8(`<w:document ${W}><w:body>${body}</w:body></w:document>`),
    "word/styles.xml": strToU8(`<w:styles ${W}>${styles}</w:styles>`),
  });
}

export const paragraph = (text: string, style = "", run = "") =>
  `<w:p><w:pPr>${style && `<w:pStyle w:val="${style}"/>`}</w:pPr><w:r><w:rPr>${run}</w:rPr><w:t>${text}</w:t></w:r></w:p>`;
