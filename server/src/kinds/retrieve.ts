import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import { parseDuration } from "@signalbox/shared/language/duration";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { FailedSource } from "@signalbox/shared/language/knowledge";
import { SOURCE_TIMEOUT_MS } from "../knowledge/knowledge.ts";
import { keepPassages } from "../knowledge/passages.ts";
import { inTime, type Searcher } from "../knowledge/search.ts";
import { priced, textTokens } from "../models/tokens.ts";
import type { Handler, Work } from "./handler.ts";

/** A source is given up on before the step is, so that the others' passages still count. */
const SHARE_OF_TIME_LEFT = 0.8;

function searcherFor(work: Work, timeoutMs: number): Searcher {
  const limited = <Result>(child: Work, part: (signal: AbortSignal) => Promise<Result>) =>
    inTime(Math.min(timeoutMs, child.timeLeftMs() * SHARE_OF_TIME_LEFT), child.signal, part);
  return {
    part: (name, part) => work.child({ kind: "work", name }, (child) => limited(child, part)),
    embed: (projects, queries) =>
      work.child({ kind: "work", name: `embeddings ${projects.settings.model}` }, async (child) => {
        // A test or a drill has the same model with a breaker of its own.
        const own = work.services.models.embedder();
        const embedder = own?.identity === projects.identity ? own : projects;
        const { concurrency, rate, limiter } = embedder.settings;
        embedder.breaker.check();
        await child.pace({ key: `model:${embedder.name}`, concurrency, rate, limiter });
        await child.reserve(priced(embedder.settings, textTokens(queries.join("")), 0));
        const { traceparent } = child;
        return limited(child, (signal) =>
          embedder.embed(queries, "query", { signal, traceparent, spend: (usage) => child.spend(usage) }),
        );
      }),
  };
}

const sentenceOf = ({ source, code, message }: FailedSource) =>
  code === "not_found" ? message : `${source}: ${message}`;

export const retrieve: Handler<SettingsOf<"retrieve">> = {
  async handle({ work, settings }) {
    const { knowledge, store } = work.services;
    const searcher = searcherFor(work, parseDuration(settings.timeout) ?? SOURCE_TIMEOUT_MS);
    const { documents, failed, hasAnswer } = await knowledge.search(settings, searcher);
    work.signal.throwIfAborted();
    if (!hasAnswer) {
      const all = (wanted: FailedSource["code"]) => failed.every(({ code }) => code === wanted);
      const advice = all("not_found") ? ['Add documents on the Knowledge page, or with "signalbox ingest".'] : [];
      throw new StepFailure(
        all("timeout") ? "timeout" : "agent_error",
        [...failed.map(sentenceOf), ...advice].join(" "),
        {
          permanent: all("not_found"),
        },
      );
    }
    for (const source of failed) work.log(sentenceOf(source));
    const passages = documents.map(({ score: _, matched: __, ...passage }) => passage);
    work.commitWithReply(keepPassages(store, passages, work.traceId));
    return { query: settings.query, documents, failed };
  },
};
