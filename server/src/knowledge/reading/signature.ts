import { Unreadable } from "../../project/unreadable.ts";

type Container = "pdf" | "zip" | "office" | "image";

const STARTS: [Container, RegExp][] = [
  ["pdf", /^255044462d/],
  ["zip", /^504b0304/],
  ["office", /^d0cf11e0/],
  ["image", /^(89504e47|ffd8ff|474946383[79]61|49492a00)/],
];

const NAMES: Record<Container, string> = {
  pdf: "This is a PDF under another extension. Rename it to end in .pdf.",
  zip: "This is a zip archive, such as a Word or Excel file, under another extension. Rename it, or save it in the format that its name says.",
  office: "This is an Office file in the format of before 2007. Save it as .docx or .csv.",
  image: "This is a picture under another extension. Text in pictures is not read.",
};

/** Refuses a file whose first bytes show that it is not what its name says. A text format expects no container. */
export function checkSignature(bytes: Uint8Array, expected?: Container): void {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = buffer.toString("hex", 0, 8);
  const found = STARTS.find(([, pattern]) => pattern.test(start))?.[0];
  if (found === expected) return;
  // Word wraps a file that has a password in the old container.
  if (found === "office" && buffer.includes("EncryptedPackage", 0, "utf16le")) throw encrypted();
  if (found) throw new Unreadable("wrong_extension", NAMES[found]);
  // PDF readers allow some bytes before the signature.
  if (expected === "pdf" && buffer.subarray(0, 1024).includes("%PDF-")) return;
  throw new Unreadable(
    "wrong_extension",
    "The file does not hold what its extension says. Rename it, or save it again.",
  );
}

export const encrypted = () =>
  new Unreadable("encrypted", "The file is protected by a password. Save a copy without one.");

export const damaged = () => new Unreadable("damaged", "The file is damaged or cut short. Save or download it again.");
