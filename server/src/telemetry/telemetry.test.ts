import { join } from "node:path";
import { expect, test } from "vitest";
import { flowText, tempFolder, writeFiles } from "../testing/folder.ts";
import { eventually, outside, serve, signalbox } from "../testing/process.ts";
import { receiver } from "./testing/receiver.ts";

const runIds = ({ spans }) => spans.flatMap(({ parent, attributes }) => (parent ? [] : attributes["signalbox.run.id"]));

test("neither a kill -9 nor a collector that is down loses a span", async () => {
  let isDown = true;
  const collector = await receiver((_, response) => isDown && response.writeHead(503).end());
  const gate = await outside(({ json, count }) => count > 1 && json("ok"));
  const folder = tempFolder({
    "flows/quick.yaml": flowText("quick", [{ id: "a" }]),
    "flows/slow.yaml": flowText("slow", [
      { id: "before", next: "call" },
      { id: "call", target: "http", with: { url: gate.url } },
    ]),
  });
  const first = await serve(folder);
  await first.start("quick", {}, true);
  writeFiles(folder, { "signalbox.yaml": `telemetry: { endpoint: "${collector.url}" }` });
  writeFiles(folder, { "flows/later.yaml": flowText("later", [{ id: "a" }]) });
  // The scan that finds the new flow has found the new settings too.
  const later = await eventually(async () => {
    const report = await first.start("later", {}, true);
    expect(report.status).toBe("succeeded");
    return report;
  });
  const slow = await first.start("slow");
  await eventually(() => expect(first.output.stderr).toContain("kept until they can"));
  await eventually(() => expect(gate.requests).toHaveLength(1));
  await first.kill();

  isDown = false;
  const second = await serve(folder);
  await eventually(() => expect(runIds(collector).sort()).toEqual([later.run_id, slow.run_id]));
  await second.kill("SIGTERM");
  expect(collector.spans).toHaveLength(5);
  expect(collector.spans.filter(({ trace }) => trace === slow.trace_id)).toMatchObject([
    { name: "invoke_workflow slow" },
    { name: "step before" },
    { name: "step call", events: [{ name: "signalbox.attempt_interrupted" }] },
  ]);
});

test("the run command sends before it exits, also what an earlier one could not", async () => {
  let isDown = true;
  const collector = await receiver((_, response) => isDown && response.destroy());
  const folder = tempFolder({ "flows/f.yaml": flowText("f", [{ id: "a" }]) });
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
    OTEL_EXPORTER_OTLP_COMPRESSION: "gzip",
    OTEL_SERVICE_NAME: "nightly",
  };
  const run = () => signalbox(["run", join(folder, "flows/f.yaml"), "--project", folder, "--json"], { env });
  const first = await run();
  expect(first).toMatchObject({ status: 0, stderr: expect.stringContaining("kept until they can") });
  isDown = false;
  const second = await run();
  expect(second).toMatchObject({ status: 0, stderr: "" });
  expect(runIds(collector)).toEqual([second, first].map(({ stdout }) => JSON.parse(stdout).run_id));
  expect(collector.spans[0].resource["service.name"]).toBe("nightly");
  expect(collector.requests.at(-1).headers["content-encoding"]).toBe("gzip");
});
