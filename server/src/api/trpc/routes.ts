import { basename } from "node:path";
import { name } from "@signalbox/shared/language/fields";
import { z } from "zod";
import { publishersIn } from "../../project/publishers.ts";
import { readRoutes, removeRoutes, saveRoutes } from "../../project/route-editor.ts";
import { explainMessage, routesInForce } from "../../runtime/post/explain.ts";
import { postFromOutside } from "../../runtime/post/from-outside.ts";
import { COUNTED_ROWS, partsOfTrace, recentTraffic } from "../../store/traffic.ts";
import { messageFields } from "../requests.ts";
import { procedure, router } from "./base.ts";
import { notingRoutes } from "./route-changes.ts";

const named = z.object({ name: z.string() });
const draft = z.object(messageFields);
const MOST_LETTERS = 20;

export const routesRouter = router({
  /** All that decides where messages go. */
  wiring: procedure.query(async ({ ctx: { project, runtime } }) => {
    await project.refresh();
    const { registry } = runtime.gateway;
    return {
      files: project.routes.files.map(({ file, problems }) => ({
        name: basename(file),
        isBroken: problems.length > 0,
      })),
      routes: routesInForce(project),
      topics: [...project.routes.topics].map(([name, { definition }]) => ({
        name,
        file: project.routes.files.find(({ value }) => value?.topics.has(name))?.file ?? "",
        description: definition.description,
        schema: definition.schema as unknown,
      })),
      agents: registry.names().map((name) => ({ name, consumes: registry.consumes(name) ?? [] })),
      flows: [...new Set([...project.flows.byName.keys(), ...runtime.publications.list().map(({ flow }) => flow)])],
      publishers: publishersIn(project),
    };
  }),

  get: procedure.input(named).query(({ ctx, input }) => readRoutes(ctx.project, input.name)),
  save: procedure
    .input(named.extend({ text: z.string(), base: z.string() }))
    .mutation(({ ctx, input }) =>
      notingRoutes(ctx, input.name, () => saveRoutes(ctx.project, input.name, input.text, input.base)),
    ),
  remove: procedure
    .input(named)
    .mutation(({ ctx, input }) => notingRoutes(ctx, input.name, () => removeRoutes(ctx.project, input.name))),

  /** It changes nothing, but a payload does not fit in a query's address. */
  explain: procedure
    .meta({ scope: "read" })
    .input(draft)
    .mutation(async ({ ctx, input }) => {
      await ctx.project.refresh();
      return explainMessage(ctx.runtime, input);
    }),

  /** With `to`, the message goes to that agent whatever the routes say. */
  send: procedure.input(draft.extend({ to: name.optional() })).mutation(async ({ ctx, input: { to, ...given } }) => {
    await ctx.project.refresh();
    const { id, trace_id } = (await postFromOutside(ctx.runtime, given, { to })).message;
    return { id, trace_id };
  }),

  live: router({
    traffic: procedure.query(async ({ ctx: { runtime } }) => {
      const { dispatcher } = runtime.post;
      const { registry } = runtime.gateway;
      const targets = [...new Set([...registry.names(), ...dispatcher.targets])].map((to) => ({
        to,
        waiting: dispatcher.backlog(to),
        inFlight: dispatcher.inFlight(to),
        isAvailable: registry.isAvailable(to),
      }));
      return { ...(await recentTraffic(runtime.store.database)), targets, counted: COUNTED_ROWS };
    }),

    deliveries: procedure
      .input(
        z.object({ topic: z.string(), from: z.string(), to: z.string(), limit: z.int().min(1).max(1000) }).partial(),
      )
      .query(({ ctx, input }) => ctx.runtime.store.couriers.list(input)),

    trace: procedure.input(z.object({ id: z.string() })).query(async ({ ctx: { runtime }, input }) => {
      const letters = await runtime.deadLetters.list({ trace_id: input.id, limit: MOST_LETTERS });
      return {
        ...(await partsOfTrace(runtime.store.database, input.id)),
        letters: letters.items.map(({ id, reason, detail, message }) => ({ id, reason, detail, topic: message.topic })),
      };
    }),

    /** Null for a message that only listeners heard. */
    fate: procedure.input(z.object({ id: z.string() })).query(async ({ ctx: { runtime }, input }) => {
      const fate = await runtime.post.replies.fateOf(input.id);
      if (!fate) return null;
      return {
        status: fate.status,
        reply:
          fate.status === "replied" ? { from: fate.reply.from, payload: fate.reply.payload as unknown } : undefined,
        error: fate.status === "dead" ? fate.error : undefined,
        letter: fate.status === "dead" ? fate.dead_letter : undefined,
        deliveries: await runtime.store.couriers.ofMessage(input.id),
      };
    }),
  }),
});
