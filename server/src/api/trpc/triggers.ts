import { checkWebhook } from "@signalbox/shared/compiler/triggers";
import { isError, type Problem } from "@signalbox/shared/language/diagnostics";
import { name } from "@signalbox/shared/language/fields";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { isObject } from "@signalbox/shared/language/json";
import { webhookSchema } from "@signalbox/shared/language/triggers";
import { z } from "zod";
import { Refusal } from "../../refusal.ts";
import type { Publication } from "../../runtime/publishing/publications.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { procedure, router } from "./base.ts";

const LISTEN_MS = 10 * 60_000;

const address = z.object({ flow: name, name: name.or(z.literal("")) });

/** Every open designer asks after every save. */
const written = new WeakMap<Publication, unknown[]>();

async function writtenTriggers({ store }: Runtime, publication: Publication): Promise<unknown[]> {
  let triggers = written.get(publication);
  if (triggers) return triggers;
  const flow = parseFlowSource(await store.revisions.text(publication.revision)).value;
  triggers = isObject(flow) && Array.isArray(flow.triggers) ? flow.triggers : [];
  written.set(publication, triggers);
  return triggers;
}

export const triggersRouter = router({
  /** `triggers` are as the published text has them, so the designer can tell which of its own are live. */
  published: procedure.input(z.object({ flow: name })).query(async ({ ctx: { project, runtime }, input }) => {
    const publication = runtime.publications.get(input.flow);
    return {
      version: publication?.version ?? null,
      triggers: publication ? await writtenTriggers(runtime, publication) : [],
      public_url: process.env.SIGNALBOX_PUBLIC_URL || project.settings.public_url || null,
    };
  }),

  listen: procedure
    .input(z.object({ flow: name, webhook: webhookSchema }))
    .mutation(async ({ ctx: { runtime }, input: { flow, webhook } }) => {
      const problems: Problem[] = [];
      checkWebhook(webhook, [], problems);
      const fault = problems.find(isError);
      if (fault) throw new Refusal("bad_request", fault.message);
      const until = runtime.clock.now() + LISTEN_MS;
      await runtime.store.webhookSamples.listen({ flow, name: webhook.name ?? "" }, webhook, until);
    }),

  stopListening: procedure.input(address).mutation(({ ctx, input }) => ctx.runtime.store.webhookSamples.stop(input)),

  catching: procedure.input(address).query(async ({ ctx: { runtime }, input }) => {
    const state = await runtime.store.webhookSamples.state(input);
    const is_listening = state !== undefined && state.listening_until > runtime.clock.now();
    return { is_listening, refusal: (is_listening && state.refusal) || null, caught_at: state?.caught_at ?? null };
  }),

  sample: procedure
    .input(address)
    .query(async ({ ctx, input }) => ({ request: (await ctx.runtime.store.webhookSamples.request(input)) as unknown })),

  discardSample: procedure.input(address).mutation(({ ctx, input }) => ctx.runtime.store.webhookSamples.discard(input)),
});
