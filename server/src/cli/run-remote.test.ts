import { expect, test } from "vitest";
import { flowText } from "../testing/folder.ts";
import { signalbox } from "../testing/process.ts";
import { withRemotes } from "../testing/remote.ts";

test("run says once why a remote agent does not answer", async () => {
  const step = { id: "s", target: "a", timeout: "200ms", retry: { times: 1, delay: 0 } };
  const server = await withRemotes({ "flows/f.yaml": flowText("f", [step]) });
  await server.join({ name: "a" });
  // A stored run shows that the registration, which was written before it, is stored too.
  await server.start("f", {}, true);
  const { status, stderr } = await signalbox(["run", "f", "--project", server.folder]);
  expect(status).toBe(1);
  expect(stderr.match(/"a" is remote, and connects only to "signalbox serve"/g)).toHaveLength(1);
});
