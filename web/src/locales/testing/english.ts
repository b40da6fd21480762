import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type ESTree, parseSync, Visitor } from "vite";

const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));

/** What schemas and kinds hold in English, to be looked up when it is shown. */
const SHOWN_PROPERTIES = ["title", "description", "help"];

function textOf(node: ESTree.Node): string | undefined {
  if (node.type === "Literal") return typeof node.value === "string" ? node.value : undefined;
  if (node.type !== "TemplateLiteral") return undefined;
  return node.quasis.map(({ value }, index) => (index > 0 ? `{${index - 1}}` : "") + value.cooked).join("");
}

type Visits = ConstructorParameters<typeof Visitor>[0];

/** Each text that the visits find in the folders' source, with the first file that has it. */
function collect(folders: string[], visits: (add: (node: ESTree.Node) => void, file: string) => Visits) {
  const found = new Map<string, string>();
  const files = folders
    .flatMap((folder) => readdirSync(ROOT + folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/testing\//.test(file));
  for (const file of files) {
    const add = (node: ESTree.Node) => {
      const text = textOf(node);
      if (text && !found.has(text)) found.set(text, file);
    };
    new Visitor(visits(add, file)).visit(parseSync(file, readFileSync(ROOT + file, "utf8")).program);
  }
  return found;
}

/** The keys that a catalogue must have. */
export const interfaceTexts = () =>
  collect(["web/src", "shared/src"], (add, file) => ({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type === "Identifier" && tag.name === "t") add(quasi);
    },
    Property({ key, value }) {
      if (file.startsWith("shared") && key.type === "Identifier" && SHOWN_PROPERTIES.includes(key.name)) add(value);
    },
  }));

/** All that the server could send, of which a catalogue has the common sentences. */
export const serverTexts = () =>
  collect(["server/src", "shared/src"], (add) => ({ Literal: add, TemplateLiteral: add }));
