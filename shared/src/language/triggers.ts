import { z } from "zod";
import { anyJson, field, name, positiveDuration } from "./fields.ts";
import { t } from "./words.ts";

export const SIGNATURES = ["github", "stripe", "standard", "hmac"] as const;

const HEADER_RULE = t`must be a header's name, such as X-Signature`;

export const webhookSchema = z.strictObject({
  secret: field(z.string().min(1, t`must not be empty`), {
    title: "Secret",
    description: "The sender sends it, or signs with it.",
    placeholder: "{{ secrets.NAME }}",
  }),
  signature: field(z.enum(SIGNATURES).optional(), {
    title: "Signature",
    description: "How the sender signs the body. Without one, it sends the secret itself.",
  }),
  wait: field(z.union([z.boolean(), positiveDuration], { error: t`must be true, false or a duration` }).optional(), {
    title: "Answer with the output",
    description: "The answer waits for the run: 30s with true, or as long as given.",
  }),
  input: field(anyJson.optional(), {
    title: "Input",
    description: "The run's input, if it is not the request itself. Templates see the request as payload, and vars.",
    control: "value",
  }),
  name: field(name.optional(), {
    title: "Name",
    description: "Ends the address, and tells a flow's webhooks apart.",
    advanced: true,
  }),
  header: field(
    z
      .string()
      .regex(/^[\w-]+$/, HEADER_RULE)
      .optional(),
    { title: "Header", description: "The header that carries the secret, or the hmac signature.", advanced: true },
  ),
  delivery_id: field(z.string().optional(), {
    title: "Delivery id",
    description: "Where a request has the id by which a repeat is known.",
    placeholder: "body.event_id",
    advanced: true,
  }),
  tolerance: field(positiveDuration.optional(), {
    title: "Tolerance",
    description: "How far a signed time may be from this server's.",
    control: "duration",
    placeholder: "5m",
    advanced: true,
  }),
});

/** Either `cron` with its settings, or `webhook`. The compiler holds it to that. */
export const triggerSchema = z.strictObject({
  cron: field(z.string().optional(), {
    title: "Cron expression",
    description: "Minute, hour, day, month and weekday.",
    placeholder: "0 9 * * MON-FRI",
  }),
  timezone: field(z.string().optional(), {
    title: "Time zone",
    description: "The clock that the expression reads, such as Europe/Berlin. UTC when left out.",
    placeholder: "UTC",
  }),
  input: field(anyJson.optional(), {
    title: "Input",
    description: "The run's input. Its templates see vars, payload.time and payload.date.",
    control: "value",
  }),
  missed: field(z.enum(["latest", "skip"]).optional(), {
    title: "Missed ticks",
    description: "Of the ticks that pass while no server is up, run the latest, or skip them all.",
    placeholder: "latest",
  }),
  webhook: field(webhookSchema.optional(), { title: "Webhook", description: "An HTTP request starts the run." }),
});

export type Trigger = z.infer<typeof triggerSchema>;
export type Webhook = z.infer<typeof webhookSchema>;

/** What started a run, if a trigger did. */
export const triggeredSchema = z.union([
  z.object({
    type: z.literal("cron"),
    cron: z.string(),
    timezone: z.string(),
    /** When it was due, in ISO 8601. */
    tick: z.iso.datetime(),
    /** It passed while no server was up. */
    missed: z.literal(true).optional(),
  }),
  z.object({ type: z.literal("webhook"), name: z.string().optional(), delivery_id: z.string().optional() }),
]);

export type Triggered = z.infer<typeof triggeredSchema>;

export const webhookPath = (flow: string, webhookName = "") =>
  `/webhooks/${[flow, webhookName].filter(Boolean).map(encodeURIComponent).join("/")}`;
