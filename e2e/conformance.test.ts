import { test } from "vitest";
import { tempFolder } from "../server/src/testing/folder.ts";
import { isOnPostgres } from "../server/src/testing/postgres.ts";
import { testRuntime } from "../server/src/testing/runtime.ts";
import { cases, check, copyProject } from "./conformance/check.ts";

// A cluster counts a rate by PostgreSQL's clock, not the virtual one. conformance.cluster.test.ts has that case in real time.
test.each(cases.filter(({ name }) => !isOnPostgres || name !== "agents-rate.yaml"))(
  "$name, case $number",
  async (each) => {
    const folder = tempFolder();
    copyProject(folder);
    await check(await testRuntime(folder), each);
  },
);
