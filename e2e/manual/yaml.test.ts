import { expect, test } from "vitest";
import { parse } from "yaml";
import { parseSettings, settingsSchema } from "../../server/src/project/settings.ts";
import { compileFlow } from "../../shared/src/compiler/compile.ts";
import { compileRoutes } from "../../shared/src/compiler/routes.ts";
import { readTests } from "../../shared/src/flow-tests/read.ts";
import { PAGES } from "./pages.ts";

/** Files of other programs, by their first key. */
const FOREIGN = ["scrape_configs", "services", "apiVersion"];

const flow = (keys) => compileFlow(JSON.stringify({ workflow: "example", steps: [{ id: "only" }], ...keys }));
const testCase = (keys) => readTests(JSON.stringify({ cases: [{ name: "example", ...keys }] }));

/** Steps shown by themselves may read others, which are put before them. */
function steps(shown) {
  const read = new Set([...JSON.stringify(shown).matchAll(/\b(?:steps|history)\.(\w+)/g)].map(([, id]) => id));
  const before = [...read].filter((id) => !shown.some((step) => step.id === id));
  return flow({ steps: [...before.map((id, at) => ({ id, next: before[at + 1] ?? shown[0].id })), ...shown] });
}

/** Reads a block as the product would, inside the file that it is a part of. */
function read(text) {
  const value = parse(text);
  if (value === null) return { diagnostics: [] };
  if (Array.isArray(value)) {
    if (value[0].id) return steps(value);
    if (value[0].cron || value[0].webhook) return flow({ triggers: value });
    return value[0].name ? readTests(JSON.stringify({ cases: value })) : testCase({ expect: value });
  }
  const [first] = Object.keys(value);
  if (FOREIGN.includes(first)) return { diagnostics: [] };
  if (value.workflow) return compileFlow(text);
  if (value.cases) return readTests(text);
  if (value.routes) return compileRoutes(text);
  if (value.drills) return testCase(value);
  if (value.kind) return flow({ agents: { example: value } });
  if (value.cache) return steps([{ id: "only", target: "llm", ...value }]);
  return first in settingsSchema.shape ? parseSettings(text) : flow(value);
}

test.for(PAGES.filter(({ blocks }) => blocks.some(({ lang }) => lang === "yaml")))(
  "the YAML of $file has no error and no warning",
  ({ blocks }) => {
    for (const { text } of blocks.filter(({ lang }) => lang === "yaml"))
      expect
        .soft(
          read(text).diagnostics.map(({ message }) => message),
          text,
        )
        .toEqual([]);
  },
);
