import { blockOf } from "./pages.ts";

/** The blocks that no test runs, each by its page and a piece of its text. Any other block must be run. */
const NOT_RUN = {
  "They are the repository's own scripts, which run this test or take minutes": [
    ["README.md", "npm start"],
    ["CONTRIBUTING.md", "npm run dev"],
    ["CONTRIBUTING.md", "npm run record-release"],
    ["docs/security.md", "npm run test:fuzz"],
  ],
  "They install packages; `npm run test:install` and `npm run test:agentscope` do the same": [
    ["docs/deployment.md", "npm pack"],
    ["sdk/python/README.md", "pip install ./sdk/python\n"],
    ["sdk/python/README.md", "agentscope_step.py"],
  ],
  "They need Docker": [
    ["docs/deployment.md", "docker build"],
    ["docs/deployment.md", "docker compose up"],
  ],
  "They need PostgreSQL; `npm run test:cluster` does the same": [
    ["docs/cluster.md", "signalbox serve --host"],
    ["docs/deployment.md", "move.backup"],
  ],
  "They are for other programs": [
    ["docs/deployment.md", "proxy_pass"],
    ["docs/monitoring.md", "scrape_configs"],
    ["docs/designer.md", "yaml-language-server"],
  ],
  "They change Signalbox's own source": [
    ["CONTRIBUTING.md", "defineKind({"],
    ["CONTRIBUTING.md", "SettingsOf<"],
  ],
};

export const notRun = new Set(
  Object.values(NOT_RUN)
    .flat()
    .map(([file, piece]) => blockOf(file, piece)),
);

export const isTyped = (block) => block.lang === "sh" && !notRun.has(block);
