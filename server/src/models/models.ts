import { missingModel } from "@signalbox/shared/kinds/llm";
import { StepFailure } from "@signalbox/shared/language/errors";
import { jsonEqual } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import { chosenModel, type ModelSettings, modelsOfType, usualModel } from "@signalbox/shared/language/model-settings";
import { z } from "zod";
import type { Clock } from "../clock.ts";
import { readPast } from "../network/bodies.ts";
import type { GuardedClient } from "../network/guarded-client.ts";
import type { Project } from "../project/project.ts";
import { Embedder } from "./embedder.ts";
import { Endpoint } from "./endpoint.ts";
import { Model } from "./model.ts";
import { Reranker } from "./reranker.ts";

const LIST_SECONDS = 15;
/** A local server may first have to load the model. */
const TEST_SECONDS = 60;

const listSchema = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });

async function within<Result>(seconds: number, host: string, work: (signal: AbortSignal) => Promise<Result>) {
  const signal = AbortSignal.timeout(seconds * 1000);
  return work(signal).catch((thrown) => {
    throw signal.aborted ? new StepFailure("timeout", `${host} did not answer within ${seconds} seconds.`) : thrown;
  });
}

/** The models of the settings. */
export class Models {
  private readonly byName = new Map<string, Model>();
  private readonly rerankers = new Map<string, Reranker>();
  private lastEmbedder: Embedder | undefined;

  constructor(
    private readonly project: Project,
    private readonly client: GuardedClient,
    private readonly clock: Clock,
  ) {}

  /** A model starts afresh, with a closed breaker, when its settings change. */
  get(wanted: string | undefined): Model {
    const { models } = this.project.settings;
    const names = modelsOfType(models, "chat");
    const name = chosenModel(wanted, names);
    const settings = name === undefined ? undefined : models[name];
    if (name === undefined || !settings)
      throw new StepFailure("agent_error", missingModel(wanted, names).message, { permanent: true });
    const known = this.byName.get(name);
    if (known && jsonEqual(known.settings, settings)) return known;
    const model = new Model(name, settings, () => new Endpoint(name, settings, this.project, this.client), this.clock);
    this.byName.set(name, model);
    return model;
  }

  /** The embedding model in use, if the settings have one. */
  embedder(): Embedder | undefined {
    const { models } = this.project.settings;
    const name = usualModel(models, "embedding");
    const settings = name === undefined ? undefined : models[name];
    if (name === undefined || !settings) return undefined;
    if (this.lastEmbedder?.name !== name || !jsonEqual(this.lastEmbedder.settings, settings)) {
      const connect = () => new Endpoint(name, settings, this.project, this.client);
      this.lastEmbedder = new Embedder(name, settings, connect, this.clock);
    }
    return this.lastEmbedder;
  }

  /** Undefined if the name is no rerank model's, or, with no name, if the settings have none. */
  reranker(wanted: string | undefined): Reranker | undefined {
    const { models } = this.project.settings;
    const name = wanted ?? usualModel(models, "rerank");
    const settings = name === undefined ? undefined : models[name];
    if (name === undefined || settings?.type !== "rerank") return undefined;
    if (!jsonEqual(this.rerankers.get(name)?.settings, settings)) {
      const connect = () => new Endpoint(name, settings, this.project, this.client);
      this.rerankers.set(name, new Reranker(name, settings, connect, this.clock));
    }
    return this.rerankers.get(name);
  }

  /** The names of the server's models. The settings need not be saved, and `apiKey` stands in for their key. */
  async list(settings: ModelSettings, apiKey?: string): Promise<string[]> {
    const endpoint = new Endpoint(settings.model, settings, this.project, this.client, apiKey);
    const { host } = endpoint.base;
    const path = settings.provider === "anthropic" ? "models?limit=1000" : "models";
    const body = await within(LIST_SECONDS, host, async (signal) =>
      readPast(await endpoint.fetch(path, { signal }), LIMITS.payloadBytes),
    );
    try {
      const { data } = listSchema.parse(JSON.parse(body.toString()));
      return [...new Set(data?.map(({ id }) => endpoint.blank(id)))].sort();
    } catch {
      const message = `${host} did not answer with a list of models. Check the address, which usually ends in /v1.`;
      throw new StepFailure("agent_error", message);
    }
  }

  /** Asks for a few words. */
  async test(settings: ModelSettings, apiKey?: string): Promise<{ reply: string; duration_ms: number }> {
    const endpoint = new Endpoint(settings.model, settings, this.project, this.client, apiKey);
    const startedAt = performance.now();
    if (settings.type === "embedding") {
      const embedder = new Embedder(settings.model, settings, () => endpoint, this.clock);
      const [vector] = await within(TEST_SECONDS, endpoint.base.host, (signal) =>
        embedder.embed(["Hello"], "query", { signal }),
      );
      return {
        reply: `A vector of ${vector?.length} numbers.`,
        duration_ms: Math.round(performance.now() - startedAt),
      };
    }
    if (settings.type === "rerank") {
      const reranker = new Reranker(settings.model, settings, () => endpoint, this.clock);
      const [fitting, other] = await within(TEST_SECONDS, endpoint.base.host, (signal) =>
        reranker.score("When does the shop open?", ["The shop opens at nine.", "Owls hunt by night."], { signal }),
      );
      return {
        reply: `${fitting?.toPrecision(3)} for a passage that answers, ${other?.toPrecision(3)} for one that does not.`,
        duration_ms: Math.round(performance.now() - startedAt),
      };
    }
    const model = new Model(settings.model, settings, () => endpoint, this.clock);
    const { text, reasoning } = await within(TEST_SECONDS, endpoint.base.host, (signal) =>
      model.send(
        { messages: [{ role: "user", content: "Say hello in five words or fewer." }], max_tokens: 64 },
        { signal, stream() {}, log() {}, spend() {} },
      ),
    );
    return { reply: endpoint.blank(text || (reasoning ?? "")), duration_ms: Math.round(performance.now() - startedAt) };
  }
}
