import { expect, test } from "vitest";
import { isPublic, parseAddress } from "./addresses.ts";

// These only parse text: nothing is resolved or connected to.
const judge = (host) => isPublic(parseAddress(new URL(`http://${host}`).hostname));

test.each([
  "127.0.0.1",
  "127.1",
  "2130706433",
  "0x7f.0.0.1",
  "0177.0.0.1",
  "0.0.0.0",
  "10.1.2.3",
  "172.31.0.1",
  "192.168.1.1",
  "169.254.1.1",
  "100.64.0.1",
  "198.18.0.1",
  "224.0.0.1",
  "255.255.255.255",
  "[::]",
  "[::1]",
  "[fe80::1]",
  "[fd00::1]",
  "[ff02::1]",
  "[::ffff:127.0.0.1]",
  "[::ffff:a00:1]",
  "[::10.0.0.1]",
  "[64:ff9b::10.0.0.1]",
  "[2002:a00:1::]",
  "[2001:db8::1]",
])("%s is not public", (host) => expect(judge(host)).toBe(false));

test.each(["93.184.215.14", "172.32.0.1", "[2a00:1234::1]", "[::ffff:93.184.215.14]", "[64:ff9b::93.184.215.14]"])(
  "%s is public",
  (host) => expect(judge(host)).toBe(true),
);

test("a name is no address", () => expect(parseAddress("10.example.test")).toBeUndefined());
