import { z } from "zod";
import { keyRequest } from "../../gateway/remote/keys.ts";
import { KEY_SCOPES } from "../../store/agent-keys.ts";
import { AuditLog, WAYS_IN } from "../../store/audit-log.ts";
import { auditFilter } from "../audit.ts";
import { listOf, pageOf, record, text, texts, time, whole } from "./answers/common.ts";
import { route } from "./route.ts";

const limits = {
  flows: texts.nullable().describe("The flows that it may run. Null for all."),
  rate: text.nullable(),
};

const key = z.object({
  name: text,
  agents: texts,
  tools: texts,
  scopes: z.array(z.enum(KEY_SCOPES)),
  ...limits,
  created_at: time,
  revoked_at: time.nullable(),
  connections: whole.describe("The remote agents' sockets that it has open."),
});
const listedKey = key.meta({ id: "Key" });

const entry = z
  .object({
    id: text,
    at: time,
    via: z.enum(WAYS_IN),
    who: text.describe("A key's name, or the user of the command line. Empty for the token."),
    action: text,
    subject: text,
    detail: record,
  })
  .meta({ id: "AuditEntry" });

export const accessRoutes = [
  route({
    method: "GET",
    path: "/caller",
    summary: "Read what the key that asks may do",
    scope: ["read", "run"],
    answers: {
      200: {
        description: "Its name, which is null for the token, and its scopes.",
        schema: z.object({ key: text.nullable(), scopes: z.array(z.enum([...KEY_SCOPES, "owner"])), ...limits }),
      },
    },
    handle: async (_, { caller }) => ({ body: caller.shown }),
  }),
  route({
    method: "GET",
    path: "/keys",
    summary: "List the keys",
    answers: { 200: { description: "The keys, revoked ones included.", schema: listOf(listedKey) } },
    handle: async ({ runtime }) => ({ body: { items: await runtime.gateway.keys.list() } }),
  }),
  route({
    method: "POST",
    path: "/keys",
    summary: "Make a key",
    scope: "owner",
    body: keyRequest,
    answers: {
      201: { description: "Its entry with `key`, which is never shown again.", schema: key.extend({ key: text }) },
    },
    handle: async ({ runtime }, { body, audit }) => ({
      status: 201,
      body: await runtime.gateway.keys.create(body, audit),
    }),
  }),
  route({
    method: "POST",
    path: "/keys/:name/revoke",
    summary: "Revoke a key, and close its sockets and streams",
    scope: "owner",
    answers: { 200: { description: "Its entry.", schema: listedKey } },
    handle: async ({ runtime }, { params, audit }) => ({
      body: await runtime.gateway.keys.revoke(String(params.name), audit),
    }),
  }),
  route({
    method: "GET",
    path: "/audit",
    summary: "List who changed what, newest first",
    query: auditFilter,
    answers: { 200: { description: "A page of the audit log.", schema: pageOf(entry) } },
    handle: async ({ runtime }, { query }) => ({ body: await new AuditLog(runtime.store.database).list(query) }),
  }),
];
