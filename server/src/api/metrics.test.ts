import { expect, test } from "vitest";
import { flowText, tempFolder } from "../testing/folder.ts";
import { eventually, serve, TOKEN } from "../testing/process.ts";
import { withRemotes } from "../testing/remote.ts";
import { family } from "./metrics.ts";

test("a label's value cannot end its line or its quotes", () => {
  expect(family("x", "gauge", "Help.", [[{ agent: 'a"} 1\n\\' }, 2]])).toBe(
    '# HELP signalbox_x Help.\n# TYPE signalbox_x gauge\nsignalbox_x{agent="a\\"} 1\\n\\\\"} 2\n',
  );
});

test("/metrics and /api/v1/health need the token, and give the same figures", async () => {
  const { local, api, start } = await serve(
    tempFolder({
      "agents/订单.yaml": "{ kind: fail, with: { message: no } }",
      "agents/idle.yaml": "{ kind: fail, consumes: [t] }",
      "flows/f.yaml": flowText("f", [{ id: "s", target: "订单", retry: { times: 1, delay: 0 } }]),
      "flows/ask.yaml": flowText("ask", [{ id: "s", target: "human" }]),
      "signalbox.yaml": "gateway: { degrade: { level: 1 }, agents: { idle: { paused: true } } }",
    }),
  );
  for (const flow of ["f", "ask"]) await start(flow, {}, true);
  for (const topic of ["t", "t", "nowhere"]) await api("POST", "/messages", { topic });
  for (const path of ["/metrics", "/api/v1/health"]) expect((await fetch(local + path)).status).toBe(401);

  const answer = await fetch(`${local}/metrics`, { headers: { authorization: `Bearer ${TOKEN}` } });
  expect(answer.headers.get("content-type")).toBe("text/plain; version=0.0.4; charset=utf-8");
  expect((await answer.text()).split("\n")).toEqual(
    expect.arrayContaining([
      'signalbox_agent_backlog{agent="idle",place="stored"} 2',
      'signalbox_agent_paused{agent="idle"} 1',
      'signalbox_agent_errors_total{agent="订单"} 2',
      'signalbox_agent_working_seconds_bucket{agent="订单",le="+Inf"} 2',
      'signalbox_agent_queued_seconds_count{agent="订单"} 2',
      'signalbox_bottleneck{agent="idle",cause="paused"} 1',
      'signalbox_runs{status="waiting"} 1',
      'signalbox_runs_ended_total{flow="f",status="failed"} 1',
      "signalbox_dead_letters 1",
      "signalbox_degrade_level 1",
    ]),
  );
  expect((await api("GET", "/health")).body).toMatchObject({
    degrade: { level: 1, is_by_hand: true },
    runs: { running: 0, waiting: 1 },
    dead_letters: 1,
    agents: [{ backlog: { stored: 2 } }, { name: "订单", errors: 2 }],
    alerts: [{ kind: "dead_letter" }],
  });
  expect((await api("GET", "/health/history?period=30m")).body.step_ms).toBe(20_000);
  expect((await api("GET", "/health/history?period=1y")).status).toBe(400);
});

test("a step that waits for a remote agent is its backlog, whether it is offline or busy", async () => {
  const { api, start, join } = await withRemotes({ "flows/f.yaml": flowText("f", [{ id: "s", target: "a" }]) });
  const seen = (figures, bottleneck?) =>
    eventually(async () =>
      expect((await api("GET", "/health")).body).toMatchObject({
        agents: [figures],
        ...(bottleneck && { bottleneck }),
      }),
    );
  (await join({ name: "a" })).socket.terminate();
  await seen({ state: "offline" });
  for (let count = 0; count < 3; count++) await start("f");
  await seen({ backlog: { held: 3 }, in_flight: 0 }, { cause: "offline" });
  const peer = await join({ name: "a", concurrency: 1 });
  await seen({ backlog: { held: 2 }, in_flight: 1 }, { cause: "concurrency", concurrency: 1 });
  for (let count = 0; count < 3; count++) peer.answer(await peer.next(), "done");
  await seen({ backlog: { held: 0 }, in_flight: 0, calls: 3 });
});
