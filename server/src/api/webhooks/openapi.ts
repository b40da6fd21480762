const text = { type: "string" };
const json = (properties: object) => ({ "application/json": { schema: { type: "object", properties } } });
const refusal = (description: string) => ({
  description,
  content: json({ error: { type: "object", properties: { code: text, message: text } } }),
});
const key = (name: string, place: "header" | "query", description: string) => ({
  type: "apiKey",
  in: place,
  name,
  description,
});

/** A webhook takes the first three, or else the one that its `signature` names. */
export const WEBHOOK_SECURITY = {
  webhookBearer: { type: "http", scheme: "bearer", description: "The webhook's own secret." },
  webhookSecret: key("X-Webhook-Secret", "header", "The webhook's own secret. Its `header` can rename this."),
  webhookSecretInQuery: key("secret", "query", "The webhook's own secret, from a sender that can set no header."),
  webhookGithub: key("X-Hub-Signature-256", "header", "With `signature: github`."),
  webhookStripe: key("Stripe-Signature", "header", "With `signature: stripe`."),
  webhookStandard: key(
    "webhook-signature",
    "header",
    "With `signature: standard`, beside webhook-id and webhook-timestamp.",
  ),
  webhookHmac: key("X-Signature", "header", "With `signature: hmac`: the body's HMAC-SHA256, in hex or base64."),
};

const operation = (operationId: string, summary: string, names: string[]) => ({
  post: {
    operationId,
    summary,
    description:
      "Starts a run of the published flow, whose input is { body, query, headers }. It takes no access token.",
    security: Object.keys(WEBHOOK_SECURITY).map((scheme) => ({ [scheme]: [] })),
    parameters: [
      ...names.map((name) => ({ name, in: "path", required: true, schema: text })),
      {
        name: "Idempotency-Key",
        in: "header",
        description: "A repeat starts no run, and gets the answer of the first. Some signatures have ids of their own.",
        schema: text,
      },
    ],
    requestBody: { description: "JSON, a form, text or any bytes.", content: { "*/*": {} } },
    responses: {
      200: {
        description: "With `wait`: the flow's output.",
        headers: { "Signalbox-Run-Id": { schema: text } },
        content: { "application/json": { schema: {} }, "text/plain": { schema: text } },
      },
      202: {
        description: "The run is stored, or the request was only caught as a sample.",
        content: json({ run_id: text, status: text, caught: { const: true } }),
      },
      401: refusal("There is no such webhook, or the secret or signature is wrong."),
      500: refusal("With `wait`: the run failed or was cancelled."),
      default: refusal("The request was refused."),
    },
  },
});

export const WEBHOOK_PATHS = {
  "/webhooks/{flow}": operation("callWebhook", "Call a flow's webhook", ["flow"]),
  "/webhooks/{flow}/{name}": operation("callNamedWebhook", "Call a flow's named webhook", ["flow", "name"]),
};
