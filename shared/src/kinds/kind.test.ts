import { expect, test } from "vitest";
import { KINDS } from "./registry.ts";

test("a step's card shows its address without a password", () => {
  expect(KINDS.http.summary({ url: "https://ada:p@ss@shop.test/a?to=b@c" })).toBe("GET shop.test/a?to=b@c");
  expect(KINDS.a2a.summary({ url: "http://ada:pass@shop.test" })).toBe("shop.test");
  expect(KINDS.a2a.summary({ url: "http://shop.test/@ada" })).toBe("shop.test/@ada");
});
