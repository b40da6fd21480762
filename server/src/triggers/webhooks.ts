import { webhookInput, webhookSecretName } from "@signalbox/shared/compiler/triggers";
import { parseDuration } from "@signalbox/shared/language/duration";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { RunStarted } from "@signalbox/shared/language/events";
import { type Json, startOf } from "@signalbox/shared/language/json";
import type { Webhook } from "@signalbox/shared/language/triggers";
import type { RunReport } from "@signalbox/shared/trace/report";
import { Refusal } from "../refusal.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { refuseUnstored } from "../runtime/storage-refusal.ts";
import type { WebhookAddress } from "../store/webhook-samples.ts";
import { examine, type RequestHead, type Verdict } from "./proof.ts";
import { onceKey, triggersOf } from "./published.ts";
import { bodyOf } from "./request-body.ts";
import { blanked, type Door, deliveryIdOf, inputOf } from "./request-input.ts";

const DEFAULT_WAIT_MS = 30_000;
const LOG_EVERY_MS = 60_000;
const SHOWN_ID_LENGTH = 200;
const WRONG_SIGNATURE = "The signature does not fit the body and the webhook's secret.";

/** One answer for every cause, so that it tells a stranger nothing of the project. */
const NOT_ADMITTED =
  "No webhook at this address takes this secret or signature. A webhook is live once its flow is published, and the server's log has the cause of a refusal.";

export interface WebhookRequest extends RequestHead {
  upstream?: RunStarted["upstream"];
  /** Called once at most, and only if the head has passed. `isProven`: the sender has already shown the secret. */
  read(isProven: boolean): Promise<Uint8Array>;
}

/** There is no report when the request was only caught as a sample. */
export type Receipt = { report?: RunReport; waited?: boolean };

type Knock = Door & Verdict;

/** Takes the requests of published webhooks, and of drafts for which the designer is listening. */
export class Webhooks {
  private readonly loggedAt = new Map<string, number>();

  constructor(private readonly runtime: Runtime) {}

  async receive(address: WebhookAddress, request: WebhookRequest): Promise<Receipt> {
    const { runtime } = this;
    const { store, clock, gateway } = runtime;
    const { project } = gateway.services;
    const publication = runtime.publications.get(address.flow);
    const { webhooks } = await triggersOf(runtime, publication).catch((thrown) => {
      if (!(thrown instanceof Refusal)) throw thrown;
      // The scheduler has logged why this version cannot be run.
      return { webhooks: [] };
    });
    const published = webhooks.find(({ name = "" }) => name === address.name);
    const listener = await store.webhookSamples.listener(address, clock.now());
    if (published || listener) await project.refresh();
    const [live, draft] = [published, listener?.webhook].map((webhook) => webhook && this.knock(webhook, request));
    const bytes = await verify([live, draft], request);

    if (live?.refusal) this.logRefusal(address, live.refusal);
    // Only a new cause is written, so repeating a request costs no writes.
    if (draft?.refusal && draft.refusal !== listener?.refusal)
      await store.webhookSamples.noteRefusal(address, draft.refusal).catch(() => {});
    if (!bytes) throw new Refusal("unauthorized", NOT_ADMITTED);

    const doors = [live, draft].filter((door) => door !== undefined).filter(({ secret }) => secret !== "");
    const body = await bodyOf(store, bytes, request.headers);
    const received = inputOf(request, body, doors, project.secrets);
    if (draft && !draft.refusal)
      await store.webhookSamples.keep(address, received, clock.now()).catch(refuseUnstored("The sample was not kept"));
    if (!publication || !live || live.refusal) return {};

    const { name, wait } = live.webhook;
    const id = deliveryIdOf(live.webhook, request, body, bytes);
    const shownId = id && startOf(String(blanked(id, doors, project.secrets)), SHOWN_ID_LENGTH);
    const report = await runtime.start(publication.open(), {
      input: this.inputFor(live.webhook, received),
      idempotencyKey: id && onceKey("webhook", address.name, id),
      trigger: { type: "webhook", name, delivery_id: shownId },
      upstream: request.upstream,
      waitMs: wait === true ? DEFAULT_WAIT_MS : parseDuration(wait || undefined),
    });
    return { report, waited: Boolean(wait) };
  }

  private inputFor(webhook: Webhook, request: Json): Json {
    try {
      return webhookInput(webhook, request, this.runtime.gateway.services.project.settings.vars);
    } catch (thrown) {
      throw thrown instanceof StepFailure ? new Refusal("invalid_input", thrown.message) : thrown;
    }
  }

  private knock(webhook: Webhook, head: RequestHead): Knock {
    const { gateway, clock } = this.runtime;
    const name = webhookSecretName(webhook.secret);
    const secret = (name === undefined ? webhook.secret : gateway.services.project.secrets.read(name)) ?? "";
    if (secret === "") return { webhook, secret, refusal: `The secret ${name} is not set, so no request is taken.` };
    return { webhook, secret, ...examine(webhook, secret, head, clock.now()) };
  }

  private logRefusal({ flow, name }: WebhookAddress, cause: string): void {
    const { clock, logger } = this.runtime;
    const key = `${flow}/${name} ${cause}`;
    if (clock.now() - (this.loggedAt.get(key) ?? Number.NEGATIVE_INFINITY) < LOG_EVERY_MS) return;
    this.loggedAt.set(key, clock.now());
    logger.warn({ flow, webhook: name || undefined }, `A webhook refused a request. ${cause}`);
  }
}

/** Gives the body if any of the knocks holds, and marks those that its signature fails. */
async function verify(knocks: (Knock | undefined)[], request: WebhookRequest): Promise<Uint8Array | undefined> {
  const open = knocks.filter((knock) => knock !== undefined).filter(({ refusal }) => !refusal);
  if (open.length === 0) return undefined;
  const bytes = await request.read(open.some(({ signs }) => !signs));
  for (const knock of open) if (knock.signs?.(bytes) === false) knock.refusal = WRONG_SIGNATURE;
  return open.some(({ refusal }) => !refusal) ? bytes : undefined;
}
