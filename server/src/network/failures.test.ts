import { expect, test } from "vitest";
import { callFailure } from "./failures.ts";

test("a host that refuses on each of its addresses gives one cause", () => {
  const refused = Object.assign(new Error("connect"), { code: "ECONNREFUSED" });
  expect(callFailure(new AggregateError([refused, refused]), "api.test:81").message).toBe(
    "The call to api.test:81 failed: the connection was refused (ECONNREFUSED).",
  );
});
