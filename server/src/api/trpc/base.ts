import { initTRPC, TRPCError } from "@trpc/server";
import { ZodError, z } from "zod";
import { Refusal } from "../../refusal.ts";
import { UNAUTHORIZED } from "../access.ts";
import type { ApiServices } from "../services.ts";

export interface TrpcContext extends ApiServices {
  isAuthorized: boolean;
  /** Holds a subscription to the pace at which its viewer reads. */
  paced?(items: AsyncIterable<unknown>, signal?: AbortSignal): AsyncIterable<unknown>;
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
  backlog_full: "TOO_MANY_REQUESTS",
  stopping: "SERVICE_UNAVAILABLE",
  storage_unavailable: "SERVICE_UNAVAILABLE",
  storage_full: "SERVICE_UNAVAILABLE",
};

const trpc = initTRPC.context<TrpcContext>().create({
  isDev: false,
  errorFormatter: ({ shape, error }) =>
    error.cause instanceof ZodError ? { ...shape, message: z.prettifyError(error.cause) } : shape,
});

export const router = trpc.router;

export const procedure = trpc.procedure.use(async ({ ctx, next, type, signal }) => {
  if (!ctx.isAuthorized) throw new TRPCError({ code: "UNAUTHORIZED", message: UNAUTHORIZED });
  const result = await next();
  if (result.ok && type === "subscription" && ctx.paced)
    return { ...result, data: ctx.paced(result.data as AsyncIterable<unknown>, signal) };
  const cause = result.ok ? undefined : result.error.cause;
  if (cause instanceof Refusal) throw new TRPCError({ code: CODES[cause.code], message: cause.message });
  return result;
});
