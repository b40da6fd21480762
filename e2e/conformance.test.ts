import { test } from "vitest";
import { tempFolder } from "../server/src/testing/folder.ts";
import { testRuntime } from "../server/src/testing/runtime.ts";
import { cases, check, copyProject } from "./conformance/check.ts";

test.each(cases)("$name, case $number", async (each) => {
  const folder = tempFolder();
  copyProject(folder);
  await check(await testRuntime(folder), each);
});
