import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const RECORDED = join(import.meta.dirname, "recorded");

export const RELEASES = readdirSync(RECORDED).map((name) => ({
  name,
  folder: join(RECORDED, name),
  read: (snapshot) => JSON.parse(readFileSync(join(RECORDED, name, `${snapshot}.json`), "utf8")),
}));
