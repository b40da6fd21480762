import { QueryClient, QueryObserver } from "@tanstack/react-query";
import { expect, test } from "vitest";
import { outdate } from "./outdate.ts";

test("a change during a query's first fetch is not missed", async () => {
  const queries = new QueryClient();
  let status = "running";
  const queryFn = () => Promise.resolve(status);
  const stop = new QueryObserver(queries, { queryKey: ["run"], queryFn }).subscribe(() => {});
  status = "succeeded";
  await outdate(queries, { queryKey: ["run"] });
  expect(queries.getQueryData(["run"])).toBe("succeeded");
  stop();
});
