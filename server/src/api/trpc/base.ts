import { initTRPC, TRPCError } from "@trpc/server";
import { ZodError, z } from "zod";
import { Refusal } from "../../refusal.ts";
import { auditor } from "../audit.ts";
import { type Caller, defaultScope, type Needed } from "../caller.ts";
import type { ApiServices } from "../services.ts";

export interface TrpcContext extends ApiServices {
  caller: Caller;
  /** Holds a subscription to the pace at which its viewer reads. */
  paced?(items: AsyncIterable<unknown>, signal?: AbortSignal): AsyncIterable<unknown>;
}

export interface ProcedureMeta {
  /** When left out, `edit` for a mutation and otherwise `read`. */
  scope?: Needed;
}

const CODES: Record<Refusal["code"], TRPCError["code"]> = {
  bad_request: "BAD_REQUEST",
  unauthorized: "UNAUTHORIZED",
  forbidden: "FORBIDDEN",
  not_found: "NOT_FOUND",
  conflict: "CONFLICT",
  payload_too_large: "PAYLOAD_TOO_LARGE",
  not_compiled: "BAD_REQUEST",
  invalid_input: "BAD_REQUEST",
  tests_failed: "BAD_REQUEST",
  backlog_full: "TOO_MANY_REQUESTS",
  rate_limited: "TOO_MANY_REQUESTS",
  stopping: "SERVICE_UNAVAILABLE",
  storage_unavailable: "SERVICE_UNAVAILABLE",
  storage_full: "SERVICE_UNAVAILABLE",
};

const trpc = initTRPC
  .context<TrpcContext>()
  .meta<ProcedureMeta>()
  .create({
    isDev: false,
    errorFormatter: ({ shape, error }) =>
      error.cause instanceof ZodError ? { ...shape, message: z.prettifyError(error.cause) } : shape,
  });

export const router = trpc.router;

export const procedure = trpc.procedure
  .use(async ({ ctx, next, type, signal }) => {
    const result = await next();
    if (result.ok && type === "subscription" && ctx.paced)
      return { ...result, data: ctx.paced(result.data as AsyncIterable<unknown>, signal) };
    const cause = result.ok ? undefined : result.error.cause;
    if (cause instanceof Refusal) throw new TRPCError({ code: CODES[cause.code], message: cause.message, cause });
    return result;
  })
  .use(async ({ ctx, next, type, meta }) => {
    await ctx.caller.admit(meta?.scope ?? defaultScope(type !== "mutation"));
    return next({ ctx: { audit: auditor(ctx, ctx.caller) } });
  });
