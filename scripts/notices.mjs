import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const NOTICES_FILE = "THIRD-PARTY-NOTICES.txt";

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice|third.?party)/i;

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LEGAL_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const by = author ? `, by ${author.name ?? author}` : "";
  const body = texts.join("\n\n") || `Under the ${license} licence${by}. Its package has no licence file.`;
  return `${name} ${version}${license ? ` (${license})` : ""}\n\n${body}\n`;
}

/** The licences of the packages that these files belong to. */
export function noticesOf(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(resolve(file))?.[0] ?? []));
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  return ["The files beside this one contain the following libraries.\n", ...notices].join(`\n${"-".repeat(80)}\n\n`);
}

/** A Vite plugin. Vite's own list leaves out what comes in through CSS, such as fonts. */
export const writeNotices = (otherFiles) => ({
  name: "notices",
  generateBundle(_, bundle) {
    const files = Object.values(bundle).flatMap((output) => output.moduleIds ?? output.originalFileNames);
    const root = this.environment.config.root;
    const real = files.filter((file) => !file.startsWith("\0")).map((file) => resolve(root, file));
    this.emitFile({ type: "asset", fileName: NOTICES_FILE, source: noticesOf([...real, ...otherFiles]) });
  },
});
