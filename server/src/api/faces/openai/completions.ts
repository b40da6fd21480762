import { tokensOf } from "@signalbox/shared/language/usage";
import type { RunReport } from "@signalbox/shared/trace/report";
import { contentHash, newRunId } from "../../../ids.ts";
import { checked } from "../../requests.ts";
import type { ServerEvent } from "../../rest/event-stream.ts";
import { idempotencyKey } from "../../rest/runs.ts";
import { answerText, drafts, type Piece, Teller } from "../answer.ts";
import type { Answer } from "../plugin.ts";
import { spokenInput } from "../spoken-input.ts";
import { troubleOf, type Visit } from "../visit.ts";
import { annotationsOf } from "./annotations.ts";
import { openAiError } from "./errors.ts";
import { type CompletionRequest, completionRequest, speechOf } from "./request.ts";

const STATUSES: Record<string, number> = { invalid_input: 400, waiting: 409, cancelled: 409, stopping: 503 };

const wantsJson = ({ response_format }: CompletionRequest) => response_format?.type.startsWith("json") ?? false;

const contentOf = ({ runtime }: Visit, request: CompletionRequest, report: RunReport) =>
  wantsJson(request) ? JSON.stringify(report.output) : answerText(runtime, report);

const headOf = ({ run_id, flow, started_at }: RunReport, object: string) => ({
  id: `chatcmpl-${run_id}`,
  object,
  created: Math.floor(Date.parse(started_at) / 1000),
  model: flow,
});

const usageOf = ({ usage }: RunReport) => ({
  prompt_tokens: usage?.input_tokens ?? 0,
  completion_tokens: usage?.output_tokens ?? 0,
  total_tokens: usage ? tokensOf(usage) : 0,
});

const aboutRun = ({ run_id, version, output, marks }: RunReport) => ({ run_id, version, output, marks });

function failureOf(report: RunReport) {
  const trouble = troubleOf(report);
  const isOwnInput = trouble.code !== "invalid_input" || !report.error?.step;
  const status = (isOwnInput && STATUSES[trouble.code]) || 500;
  return { status, body: { error: { ...openAiError({ status, ...trouble }).error, run_id: report.run_id } } };
}

async function* chunks(
  visit: Visit,
  base: string,
  request: CompletionRequest,
  started: RunReport,
): AsyncGenerator<ServerEvent> {
  const countsUsage = request.stream_options?.include_usage;
  const head = { ...headOf(started, "chat.completion.chunk"), ...(countsUsage && { usage: null }) };
  const chunk = (delta: object, finish_reason: string | null = null, signalbox?: object) => ({
    data: { ...head, choices: [{ index: 0, delta, logprobs: null, finish_reason }], signalbox },
  });
  let sent = "";
  const say = ({ text, restarts }: Piece) => {
    // The protocol cannot take text back, so a fresh start is a new paragraph.
    const content = restarts ? `\n\n${text}` : text;
    sent += content;
    return chunk({ content }, null, restarts ? { restart: true } : undefined);
  };

  yield chunk({ role: "assistant", content: "" });
  const teller = new Teller();
  if (!wantsJson(request))
    for await (const draft of drafts(visit.runtime, started, visit.ended, () => true)) {
      const piece = teller.next(draft);
      if (piece) yield say(piece);
    }
  if (visit.gone.aborted) return;
  const report = await visit.settled(await visit.runtime.report(started.run_id));
  if (report.status !== "succeeded") return yield { data: failureOf(report).body };
  const answer = await contentOf(visit, request, report);
  const rest = teller.last(answer);
  if (rest.text !== "" || rest.restarts) yield say(rest);
  const before = sent.slice(0, sent.length - answer.length);
  const annotations = !wantsJson(request) && annotationsOf(answer, report.output, base, before);
  if (annotations) yield chunk({ content: "", annotations });
  yield chunk({}, "stop", aboutRun(report));
  if (countsUsage) yield { data: { ...head, choices: [], usage: usageOf(report) } };
  yield { text: "[DONE]" };
}

/** Answers a chat completion with a run. */
export async function complete(visit: Visit, base: string, body: unknown): Promise<Answer> {
  const request = checked(completionRequest, body, "The body");
  const key = checked(idempotencyKey, visit.headers["idempotency-key"], "Idempotency-Key");
  const offer = visit.offer(request.model);
  const unnamed = key === undefined ? newRunId() : contentHash(`${visit.caller.key} ${key}`).slice(0, 24);
  const input = await spokenInput(offer.open().root.plan.inputSchema, speechOf(request, unnamed), visit.runtime.store);
  const started = await visit.start(offer, input, key);
  // With a key, the caller can come back for the answer.
  if (key === undefined) visit.cancelIfGone(started.run_id);
  // OpenAI's clients repeat a failed call by themselves, which would run the flow again.
  const headers = { "x-request-id": started.run_id, "x-should-retry": "false" };
  if (request.stream && started.status !== "failed")
    return { headers, events: () => chunks(visit, base, request, started) };
  const report = await visit.settled(started);
  if (report.status !== "succeeded") return { headers, ...failureOf(report) };
  const content = await contentOf(visit, request, report);
  const annotations = wantsJson(request) ? undefined : annotationsOf(content, report.output, base);
  const message = { role: "assistant", content, refusal: null, annotations };
  const choices = [{ index: 0, message, logprobs: null, finish_reason: "stop" }];
  return {
    headers,
    body: { ...headOf(report, "chat.completion"), choices, usage: usageOf(report), signalbox: aboutRun(report) },
  };
}
