import { z } from "zod";
import {
  documentChoice,
  documentFilter,
  knowledgeActions,
  passageFilter,
  reindexRequest,
  searchRequest,
} from "../knowledge.ts";
import { procedure, router } from "./base.ts";

const named = z.object({ collection: z.string() });

const knowing = procedure.use(({ ctx, next }) =>
  next({ ctx: { knowledge: knowledgeActions(ctx.runtime, ctx.audit) } }),
);

/** Files are uploaded over REST, as bytes. */
export const knowledgeRouter = router({
  collections: knowing.query(({ ctx }) => ctx.knowledge.collections()),
  documents: knowing
    .input(named.extend(documentFilter.shape))
    .query(({ ctx, input: { collection, ...filter } }) => ctx.knowledge.documents(collection, filter)),
  passages: knowing
    .input(named.extend(passageFilter.shape))
    .query(({ ctx, input: { collection, ...filter } }) => ctx.knowledge.passages(collection, filter)),
  passage: knowing.input(z.object({ id: z.string() })).query(({ ctx, input }) => ctx.knowledge.passage(input.id)),
  // A mutation, so that a long query is not in an address.
  search: knowing
    .meta({ scope: "read" })
    .input(searchRequest)
    .mutation(({ ctx, input }) => ctx.knowledge.search(input)),

  create: knowing.input(named).mutation(({ ctx, input }) => ctx.knowledge.create(input.collection)),
  remove: knowing.input(named).mutation(({ ctx, input }) => ctx.knowledge.remove(input.collection)),
  removeDocuments: knowing
    .input(named.extend(documentChoice.shape))
    .mutation(({ ctx, input: { collection, ...choice } }) => ctx.knowledge.removeDocuments(collection, choice)),
  reindex: knowing
    .input(named.extend(reindexRequest.shape))
    .mutation(({ ctx, input: { collection, ...options } }) => ctx.knowledge.reindex(collection, options)),
});
