import { expect, test } from "vitest";
import { parseEnv, withSecret } from "./env-editor.ts";

const FILE = "\uFEFF# Mine\r\nexport KEY = old  # why\r\nPEM=\"one\r\nKEY=inside\r\n\"\r\n\r\nEMPTY=\r\nLAST='z'";

test("only the secret's own line changes", () => {
  expect(withSecret(FILE, "KEY", "new")).toBe(FILE.replace("KEY = old", "KEY=new"));
  expect(withSecret(FILE, "EMPTY", "a b")).toBe(FILE.replace("EMPTY=", "EMPTY='a b'"));
  expect(withSecret(FILE, "PEM", undefined)).toBe(FILE.replace(/PEM="[^"]*"\r\n/, ""));
  expect(withSecret(FILE, "NEW", "1")).toBe(`${FILE}\r\nNEW=1\r\n`);
  expect(withSecret("A=1\nB=2\nA=3\n", "A", "4")).toBe("A=4\nB=2\n");
  expect(withSecret("", "A", "1")).toBe("A=1\n");
});

test("any value is read back as it was set, and can be replaced and removed", () => {
  const pieces = ["'", '"', "`", "#", "\\", "\\n", "\n", "\r", " ", "$&", "B=1", "你🌍", "\u2028"];
  for (const value of pieces.flatMap((a) => pieces.flatMap((b) => pieces.map((c) => a + b + c)))) {
    for (const whole of [value, `${value}'"\`#`]) {
      const text = withSecret("A=0\nB='keep'\n", "A", whole);
      expect(parseEnv(text)).toEqual({ A: whole, B: "keep" });
      expect(withSecret(text, "A", "0")).toBe("A=0\nB='keep'\n");
    }
  }
});
