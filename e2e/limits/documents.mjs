import { zipSync } from "fflate";
import { range } from "./subject.mjs";

export function pdf(pages) {
  const words = "BT /F1 12 Tf 72 700 Td (A lamp has a warranty.) Tj ET";
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages} /Kids [${range(pages, (page) => `${page + 5} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    `<< /Length ${words.length} >>\nstream\n${words}\nendstream`,
    ...range(
      pages,
      (page) =>
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F1 3 0 R >> >> ${page === 0 ? "/Contents 4 0 R" : ""} >>`,
    ),
  ];
  let text = "%PDF-1.4\n";
  const places = objects.map((object, index) => {
    const place = text.length;
    text += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(place).padStart(10, "0")} 00000 n \n`;
  });
  const size = objects.length + 1;
  return `${text}xref\n0 ${size}\n0000000000 65535 f \n${places.join("")}trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${text.length}\n%%EOF`;
}

export function docx(bytes) {
  const body = `<w:body><w:p><w:r><w:t>A lamp.</w:t></w:r></w:p>${" ".repeat(bytes)}</w:body>`;
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${body}</w:document>`;
  return zipSync({ "word/document.xml": Buffer.from(xml) }, { level: 1 });
}
