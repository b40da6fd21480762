import { expect, test } from "vitest";
import { ask, delta, ending, modelAt, rawModel, withModels } from "../../models/testing/model-server.ts";

const items = (count, more = {}) => ({ for_each: { items: Array(count).fill(0), concurrency: count, ...more } });

test("a model's concurrency holds across runs, and each run's budget stops new calls and says so", async () => {
  let [inFlight, most] = [0, 0];
  const server = await rawModel(({ end }) => {
    most = Math.max(most, ++inFlight);
    setTimeout(() => {
      inFlight--;
      end(delta({ content: "ok" }) + ending("stop", [5, 95]));
    }, 5);
  });
  // Errors are collected, since a run that failed would drop its calls, which this server would still count.
  const step = ask({ max_tokens: 95 }, items(50, { on_item_error: "collect" }));
  const { go } = await withModels({ main: modelAt(server, { concurrency: 3 }) }, [step], {
    flow: { limits: { budget: { tokens: 1000 } } },
  });
  const outputs = [];
  for (const { output, usage } of await Promise.all([go(), go(), go()])) {
    expect(output.at(-1).error).toMatchObject({ code: "budget_exceeded", message: expect.stringContaining("budget") });
    expect(usage.input_tokens + usage.output_tokens).toBeLessThanOrEqual(1000);
    outputs.push(...output);
  }
  expect(most).toBeLessThanOrEqual(3);
  expect(server.calls.length).toBeGreaterThanOrEqual(27);
  expect(server.calls).toHaveLength(outputs.filter(({ text }) => text === "ok").length);
});

test("calls in flight count against the budget", async () => {
  const server = await rawModel(({ end }) => end(delta({ content: "ok" }) + ending("stop", [5, 300])));
  const { go } = await withModels(
    { main: modelAt(server) },
    [ask({ max_tokens: 300 }, items(10, { on_item_error: "collect" }))],
    {
      flow: { limits: { budget: { tokens: 1000 } } },
    },
  );
  const { output } = await go();
  expect(output.map(({ text, error }) => text ?? error.code).sort()).toEqual([
    ...Array(7).fill("budget_exceeded"),
    "ok",
    "ok",
    "ok",
  ]);
  expect(server.calls).toHaveLength(3);
});

test("a call that the budget cannot pay for goes to a cheaper model", async () => {
  const server = await rawModel(({ body, say }) => say(body.model));
  const models = {
    dear: modelAt(server, { model: "dear", price: { input: 100, output: 500 } }),
    cheap: modelAt(server, { model: "cheap", price: { input: 0.1, output: 0.5 } }),
  };
  const fallback = { target: "llm", with: { model: "cheap", prompt: "Hello" } };
  const { go } = await withModels(models, [ask({ model: "dear" }, { retry: 2, fallback })], {
    flow: { limits: { budget: { usd: 0.01 } } },
  });
  expect((await go()).output).toEqual({ text: "cheap" });
  expect(server.calls).toHaveLength(1);
});

test("a cost has no noise from binary arithmetic, for a call or for their sum", async () => {
  const server = await rawModel(({ end }) => end(delta({ content: "ok" }) + ending("stop", [7, 0])));
  const costOf = async (input, calls) => {
    const { go } = await withModels({ main: modelAt(server, { price: { input, output: 0 } }) }, [
      ask({}, items(calls)),
    ]);
    return (await go()).usage.usd;
  };
  expect([await costOf(0.13, 1), await costOf(100_000, 3)]).toEqual([9.1e-7, 2.1]);
});

test("a reply is capped at what the budget has left", async () => {
  const server = await rawModel(({ end }) => end(delta({ content: "On and on" }) + ending("length")));
  const { go } = await withModels({ main: modelAt(server) }, [ask()], {
    flow: { limits: { budget: { tokens: 500 } } },
  });
  expect((await go()).error.code).toBe("budget_exceeded");
  expect(server.calls[0].body.max_tokens).toBe(494);
});

/** Takes five calls in each minute of the runtime's clock. */
async function quota(model, step) {
  const [used, statuses] = [new Map(), []];
  const server = await rawModel(({ say, refuse }) => {
    const now = project.clock.now();
    const minute = Math.floor(now / 60_000);
    used.set(minute, (used.get(minute) ?? 0) + 1);
    statuses.push(used.get(minute) > 5 ? 429 : 200);
    if (statuses.at(-1) === 200) say("ok");
    else refuse(429, "Slow down", { "retry-after": String(Math.ceil(((minute + 1) * 60_000 - now) / 1000)) });
  });
  const project = await withModels({ main: modelAt(server, model) }, [ask({}, step)]);
  const reports = await Promise.all(Array.from({ length: 15 }, () => project.go()));
  expect(reports.map(({ error }) => error)).toEqual(Array(15).fill(null));
  return statuses.filter((status) => status === 429).length;
}

test("many runs finish against a quota a minute: by rate with no refusal, or by waiting out Retry-After", async () => {
  expect(await quota({ rate: "5/m" }, { timeout: "10s" })).toBe(0);
  expect(await quota({}, { retry: 2 })).toBe(10 + 5);
});

test("the breaker fails fast to the fallback while a model is down, and closes once it is back", async () => {
  let isUp = false;
  const server = await rawModel(({ say, refuse }) => (isUp ? say("Back") : refuse(500, "Broken")));
  const { go, clock, spansOf } = await withModels(
    { main: modelAt(server, { breaker: { failures: 2, pause: "1h" } }) },
    [ask({}, { retry: 5, fallback: { value: { text: "Spare" } } })],
  );
  const texts = async (count) =>
    (await Promise.all(Array.from({ length: count }, () => go()))).map(({ output }) => output.text);
  expect(await texts(1)).toEqual(["Spare"]);
  const { attempts } = (await spansOf(await go())).find(({ kind }) => kind === "step");
  expect(attempts).toMatchObject([{ error: { message: expect.stringMatching(/is down.*Broken/) } }]);
  expect(server.calls).toHaveLength(2);

  clock.time += 3_600_000;
  expect(await texts(3)).toEqual(["Spare", "Spare", "Spare"]);
  expect(server.calls).toHaveLength(3);

  isUp = true;
  clock.time += 3_600_000;
  expect([...(await texts(1)), ...(await texts(2))]).toEqual(["Back", "Back", "Back"]);
});

test.each([400, 401, 429])("a server that answers %i is not down", async (status) => {
  const server = await rawModel(({ refuse }) => refuse(status, "No"));
  const { go } = await withModels({ main: modelAt(server, { breaker: { failures: 1 } }) }, [ask()]);
  expect([(await go()).error.status, (await go()).error.status]).toEqual([status, status]);
});

test("a server that never answers opens the breaker", async () => {
  const server = await rawModel(({ count }) => {
    if (count === 1) clock.time += 60_000;
  });
  const { go, clock } = await withModels({ main: modelAt(server, { breaker: { failures: 1, pause: "1h" } }) }, [
    ask({}, { timeout: "1m" }),
  ]);
  expect((await go()).error.code).toBe("timeout");
  await server.calls[0].closed;
  expect((await go()).error.message).toContain("is down");
});

test("identical calls in flight share one, and a cached reply costs nothing", async () => {
  const server = await rawModel(({ say }) => say("Once"));
  const { go } = await withModels({ main: modelAt(server) }, [ask({}, { cache: "1h" })]);
  await Promise.all([go(), go()]);
  const later = await go();
  expect([later.output, later.usage, server.calls.length]).toEqual([{ text: "Once" }, undefined, 1]);
});
