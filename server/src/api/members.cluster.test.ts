import { expect, test } from "vitest";
import { cluster, desk } from "../testing/cluster.ts";
import { flowText } from "../testing/folder.ts";
import { eventually, TOKEN } from "../testing/process.ts";
import { health } from "./rest/answers/gateway.ts";

test("the health report and the metrics count servers, and each pool's workers and calls", async () => {
  const { agent, nth } = await desk(() => {});
  const processes = cluster({
    "agents/slow.ts": agent(),
    "flows/f.yaml": flowText("f", [{ id: "a", target: "slow" }]),
  });
  const server = await processes.server();
  const gauges = async () => {
    const response = await fetch(`${server.local}/metrics`, { headers: { authorization: `Bearer ${TOKEN}` } });
    return (await response.text()).match(/(?<=^signalbox_cluster_).*/gm);
  };
  expect(await gauges()).toContain('workers{pool="default"} 0');

  const [, heavy] = await Promise.all([
    processes.worker(),
    processes.worker(["--pool", "heavy", "--max-concurrency", "2"]),
  ]);
  await server.start("f");
  await nth(1);
  expect(await gauges()).toEqual([
    "servers 1",
    'workers{pool="default"} 1',
    'workers{pool="heavy"} 1',
    'calls{pool="default"} 1',
    'calls{pool="heavy"} 0',
    'max_concurrency{pool="default"} 20',
    'max_concurrency{pool="heavy"} 2',
  ]);
  const { body } = await server.api("GET", "/health");
  expect(body.members).toHaveLength(3);
  expect(health.parse(body).members).toEqual(body.members);

  await heavy.kill();
  await eventually(async () => expect(await gauges()).not.toContain('workers{pool="heavy"} 1'));
});
