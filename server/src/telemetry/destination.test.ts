import { expect, test } from "vitest";
import { Project } from "../project/project.ts";
import { parseSettings } from "../project/settings.ts";
import { exportsTraces } from "../project/telemetry-settings.ts";
import { tempFolder } from "../testing/folder.ts";
import { destinationOf } from "./destination.ts";

async function destination(telemetry, environment = {}) {
  const folder = tempFolder({ "signalbox.yaml": JSON.stringify({ telemetry }), ".env": "KEY=sk-very-secret" });
  return destinationOf(await Project.open(folder, { runsCode: false }), environment);
}

test.each([
  [{ endpoint: "http://a.test:4318" }, {}, "http://a.test:4318/v1/traces"],
  [{ endpoint: "http://a.test/otel/" }, {}, "http://a.test/otel/v1/traces"],
  [{ endpoint: "http://a.test/v1/traces" }, { OTEL_EXPORTER_OTLP_ENDPOINT: "" }, "http://a.test/v1/traces"],
  [{ endpoint: "http://a.test" }, { OTEL_EXPORTER_OTLP_ENDPOINT: "http://b.test/x" }, "http://b.test/x/v1/traces"],
  [
    {},
    { OTEL_EXPORTER_OTLP_ENDPOINT: "http://a.test", OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: "http://b.test/x" },
    "http://b.test/x",
  ],
])("%j with %j is sent to %s", async (telemetry, environment, url) => {
  expect(String((await destination(telemetry, environment)).url)).toBe(url);
});

test("the environment wins, and the settings' key does not follow it to another collector", async () => {
  const telemetry = { endpoint: "http://a.test", headers: { Key: "{{ secrets.KEY }}", N: 1 }, service_name: "mine" };
  const environment = {
    OTEL_EXPORTER_OTLP_HEADERS: "n=2, Authorization = Basic%20YQ==,",
    OTEL_RESOURCE_ATTRIBUTES: "service.name=lost,team=a%2Cb",
    OTEL_SERVICE_NAME: "theirs",
    OTEL_EXPORTER_OTLP_TIMEOUT: "250",
  };
  expect(await destination(telemetry, environment)).toMatchObject({
    headers: { key: "sk-very-secret", n: "2", authorization: "Basic YQ==" },
    resource: { "service.name": "theirs", team: "a,b" },
    timeoutMs: 250,
  });
  const moved = await destination(telemetry, { OTEL_EXPORTER_OTLP_ENDPOINT: "http://b.test" });
  expect([moved.headers, moved.resource]).toEqual([{}, { "service.name": "mine" }]);
});

test("what cannot work says why", async () => {
  const endpoint = "http://a.test";
  await expect(destination({ endpoint }, { OTEL_EXPORTER_OTLP_PROTOCOL: "grpc" })).rejects.toThrow("port 4318");
  await expect(destination({}, { OTEL_EXPORTER_OTLP_ENDPOINT: "a.test:4318" })).rejects.toThrow("must be an address");
  await expect(destination({ endpoint, headers: { a: "{{ secrets.NONE }}" } })).rejects.toThrow("NONE");
  await expect(destination({ endpoint, headers: { a: "1\n2" } })).rejects.toThrow("cannot be sent");
  for (const written of ["{{ vars.to }}", "a.test:4318", "http://me:word@a.test"])
    expect(parseSettings(JSON.stringify({ telemetry: { endpoint: written } })).diagnostics).toHaveLength(1);
});

test("export is on only with an endpoint, and the standard switches turn it off", () => {
  const endpoint = "http://a.test";
  expect(exportsTraces({ content: true }, { OTEL_SERVICE_NAME: "a" })).toBe(false);
  expect(exportsTraces({}, { OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: endpoint })).toBe(true);
  expect(exportsTraces({ endpoint }, { OTEL_SDK_DISABLED: "TRUE" })).toBe(false);
  expect(exportsTraces({ endpoint }, { OTEL_TRACES_EXPORTER: "none" })).toBe(false);
});
