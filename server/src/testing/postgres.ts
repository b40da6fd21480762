import { spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { onTestFinished } from "vitest";

const server = process.env.SIGNALBOX_TEST_DATABASE_URL;
export const isOnPostgres = Boolean(server);
const made = new Set();

/** With SIGNALBOX_TEST_DATABASE_URL set, each project folder has a database of its own on that server. */
export function databaseUrlOf(folder) {
  if (!server) return undefined;
  const name = `test_${hash("sha1", folder)}`;
  if (!made.has(name)) {
    const { status, stderr, error } = spawnSync("createdb", [`--maintenance-db=${server}`, name], { encoding: "utf8" });
    if (status !== 0) throw error ?? new Error(stderr);
    made.add(name);
    onTestFinished(() => void spawnSync("dropdb", [`--maintenance-db=${server}`, "--force", name]));
  }
  return new URL(name, server).href;
}
