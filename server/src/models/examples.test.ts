import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../testing/folder.ts";
import { eventually, serve, signalbox } from "../testing/process.ts";
import { aimock, modelAt } from "./testing/model-server.ts";

async function starter(answer) {
  const folder = tempFolder();
  await signalbox(["init", folder]);
  const prompts = [];
  const model = await aimock(({ messages }) => {
    const [system, prompt] = [messages[0].content, messages.at(-1).content];
    prompts.push(prompt);
    const reply = answer({ system, prompt, messages });
    return reply.toolCalls ? reply : { content: typeof reply === "string" ? reply : JSON.stringify(reply) };
  });
  appendFileSync(join(folder, "signalbox.yaml"), `models: ${JSON.stringify({ default: modelAt(model) })}\n`);
  const server = await serve(folder);
  /** Answers the one question that waits, and gives it. */
  const decide = async (decision) => {
    const question = await eventually(async () => {
      const { items } = (await server.api("GET", "/approvals")).body;
      expect(items).toHaveLength(1);
      return items[0];
    });
    await server.api("POST", `/approvals/${question.id}`, decision);
    return question;
  };
  const outputOf = (run) =>
    eventually(async () => {
      const { status, output } = await server.report(run);
      expect(status).toBe("succeeded");
      return output;
    });
  return { ...server, prompts, decide, outputOf };
}

test("research_team asks a person only when its confidence is low", async () => {
  const { start, decide, outputOf } = await starter(({ system, prompt }) => {
    if (!system.startsWith("Check")) return "An answer.";
    return prompt.includes("60 days")
      ? { finding: "30 or 60?", confidence: 30 }
      : { finding: "Clear.", confidence: 90 };
  });
  const sure = await start("research_team", { question: "How long is the warranty on lamps?" }, true);
  expect(sure.output).toEqual({ answer: "An answer.", confidence: 90, sources: ["Handbook, warranty"] });
  const doubtful = await start("research_team", { question: "Within how many days can furniture be returned?" });
  expect((await decide({ approve: true, payload: { answer: "30 days." } })).prompt).toContain("30 or 60?");
  expect(await outputOf(doubtful)).toEqual({ answer: "30 days." });
});

test("writer_critic feeds the critic's advice and a person's refusal to the next draft", async () => {
  let drafts = 0;
  const { start, decide, outputOf, prompts } = await starter(({ system }) =>
    system.includes("copywriter") ? `Draft ${++drafts}` : { advice: "Be bolder.", score: drafts === 1 ? 4 : 8 },
  );
  const run = await start("writer_critic", { brief: "A lamp" });
  expect((await decide({ approve: false, comment: "Name the price." })).payload).toEqual({ text: "Draft 2" });
  await decide({ approve: true });
  expect(await outputOf(run)).toEqual({ text: "Draft 3", drafts: 3 });
  expect([prompts[2], prompts[4]]).toEqual([
    expect.stringMatching(/Draft 1.*Be bolder/s),
    expect.stringMatching(/Draft 2.*Name the price/s),
  ]);
});

test("in debate, each speaker hears the earlier rounds and the judge hears all", async () => {
  const verdict = { reason: "Costs.", winner: "economist", carried: false };
  const { start, prompts } = await starter(({ system, prompt }) =>
    system.includes("judge")
      ? verdict
      : `${/the (\w+)/.exec(system)[1]} ${prompt.includes("Round 1") ? "rebuts" : "opens"}`,
  );
  expect((await start("debate", { motion: "Free returns" }, true)).output).toEqual(verdict);
  expect(prompts).toHaveLength(7);
  expect(prompts[3]).toMatch(/advocate opens.*sceptic opens.*economist opens/s);
  expect(prompts[6]).toMatch(/advocate opens.*economist rebuts/s);
});

test("supervisor uses a tool, a flow and an agent, and waits for approval of a voucher", async () => {
  const calls = {
    search_library: { query: "voucher" },
    flow_support_desk: { question: "Where is order A-1002?" },
    agent_translator: { message: "Into French: hello" },
    issue_voucher: { order: "A-1001", amount: 10 },
  };
  const { start, decide, outputOf } = await starter(({ system, messages }) => {
    if (system.startsWith("Translate")) return "bonjour";
    if (messages.length > 2)
      return messages
        .slice(3)
        .map(({ content }) => content)
        .join("\n");
    return { toolCalls: Object.entries(calls).map(([name, args]) => ({ name, arguments: JSON.stringify(args) })) };
  });
  const run = await start("supervisor", { request: "Help" });
  expect((await decide({ approve: true })).payload).toEqual(calls.issue_voucher);
  expect((await outputOf(run)).answer).toMatch(/up to 20 EUR.*in transit.*bonjour.*"code":"V-\w{8}"/s);
});

test("chat remembers each conversation", async () => {
  const { start } = await starter(({ messages }) => `Seen ${messages.length - 1}`);
  const say = async (conversation) => (await start("chat", { message: "Hi", conversation }, true)).output.text;
  expect([await say("a"), await say("a"), await say("b")]).toEqual(["Seen 1", "Seen 3", "Seen 1"]);
});
