import type { AppRouter } from "@signalbox/server/router";
import { t } from "@signalbox/shared/language/words";
import { QueryClient } from "@tanstack/react-query";
import {
  createTRPCClient,
  createWSClient,
  httpLink,
  splitLink,
  TRPCClientError,
  type TRPCLink,
  wsLink,
} from "@trpc/client";
import type { inferRouterOutputs } from "@trpc/server";
import { tap } from "@trpc/server/observable";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";
import { create } from "zustand";
import { retold } from "../locales/retold.ts";

export type Outputs = inferRouterOutputs<AppRouter>;
export type Catalog = Outputs["project"]["catalog"];
export type FlowEntry = Outputs["flows"]["list"][number];
export type FlowFile = Outputs["flows"]["get"];

export const useConnection = create(() => ({ lost: false }));

const socket = createWSClient({
  url: `${location.origin.replace(/^http/, "ws")}/trpc`,
  lazy: { enabled: true, closeMs: 10_000 },
  retryDelayMs: (attempt) => Math.min(250 * 2 ** attempt, 2000),
  onOpen: () => useConnection.setState({ lost: false }),
  onClose: () => useConnection.setState({ lost: true }),
});

/** `fetch` throws a TypeError, in words that differ by browser, when it gets no answer. */
const wordsFor = ({ cause, message }: Error) =>
  cause instanceof TypeError ? t`The server does not answer.` : retold(message);

/** Puts the server's refusals into the reader's language. */
const retelling: TRPCLink<AppRouter> =
  () =>
  ({ op, next }) =>
    next(op).pipe(tap({ error: (error) => Object.assign(error, { message: wordsFor(error) }) }));

export const client = createTRPCClient<AppRouter>({
  links: [
    retelling,
    splitLink({
      condition: ({ type }) => type === "subscription",
      true: wsLink({ client: socket }),
      false: httpLink({ url: "/trpc" }),
    }),
  ],
});

/** The server's code for a refusal. Undefined when the server was not reached. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof TRPCClientError ? error.data?.code : undefined;
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // The server is often on this machine, so the browser's idea of being offline means nothing.
    queries: { networkMode: "always", retry: (failures, error) => failures < 2 && errorCode(error) === undefined },
    mutations: { networkMode: "always" },
  },
});

export const trpc = createTRPCOptionsProxy<AppRouter>({ client, queryClient });
