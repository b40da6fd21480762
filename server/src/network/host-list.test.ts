import { expect, test } from "vitest";
import { HostList, isHostEntry } from "./host-list.ts";

test.each([
  ["api.test", "https://api.test:8443/x", true],
  [" API.Test ", "https://api.test./", true],
  ["api.test", "https://a.api.test", false],
  ["api.test", "https://api.test@other.test", false],
  ["api.test:443", "https://api.test", true],
  ["api.test:80", "http://api.test", true],
  ["api.test:80", "https://api.test", false],
  ["*.corp.test", "http://a.b.corp.test", true],
  ["*.corp.test", "http://corp.test", false],
  ["*.corp.test", "http://notcorp.test", false],
  ["*.corp.test:81", "http://a.corp.test", false],
  ["bücher.test", "http://xn--bcher-kva.test", true],
  ["10.0.0.0/8", "http://10.9.9.9:81", true],
  ["10.0.0.0/8", "http://[::ffff:10.9.9.9]", true],
  ["10.0.0.0/8", "http://11.0.0.1", false],
  ["10.0.0.0/8", "http://[fd00::1]", false],
  ["fd00::/8", "http://[fd00::1]", true],
  ["::1", "http://[::1]:81", true],
  ["[::1]:81", "http://[::1]:81", true],
  ["[::1]:81", "http://[::1]:82", false],
  ["*", "http://api.test", false],
])("%s holds %s: %s", (entry, url, expected) => expect(new HostList([entry]).hasHost(new URL(url))).toBe(expected));

test.each(["", "*", "https://api.test", "api.test/path", "10.0.0.0/33", "api.test:99999", "a b"])(
  "%j is no entry",
  (entry) => expect(isHostEntry(entry)).toBe(false),
);
