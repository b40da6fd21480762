import type { Json } from "@signalbox/shared/language/json";
import type { Webhook } from "@signalbox/shared/language/triggers";
import type { Database } from "./database.ts";
import type { Payloads } from "./payloads.ts";

type SampleTables = {
  webhook_samples: {
    flow: string;
    /** Empty for a webhook with no name. */
    name: string;
    /** The draft's settings, since the server that gets the request may not have the draft. */
    webhook: string;
    listening_until: number;
    /** Why the last request was turned away while listening, or empty. */
    refusal: string;
    caught_at: number | null;
    request: string | null;
  };
};

export interface WebhookAddress {
  flow: string;
  name: string;
}

const KEPT_MS = 7 * 24 * 3_600_000;

const holderOf = ({ flow, name }: WebhookAddress) => `sample:${flow}/${name}`;

/** The requests that the designer has caught, and the webhooks at which it waits for one. */
export class WebhookSamples {
  private readonly query;

  constructor(
    private readonly database: Database,
    private readonly payloads: Payloads,
  ) {
    this.query = database.query.withTables<SampleTables>();
  }

  listen({ flow, name }: WebhookAddress, webhook: Webhook, until: number): Promise<void> {
    const listening = { webhook: JSON.stringify(webhook), listening_until: until, refusal: "" };
    const upsert = this.query
      .insertInto("webhook_samples")
      .values({ flow, name, ...listening })
      .onConflict((conflict) => conflict.columns(["flow", "name"]).doUpdateSet(listening));
    return this.database.write([upsert.compile()]);
  }

  stop(address: WebhookAddress): Promise<void> {
    return this.database.write([this.update(address).set({ listening_until: 0, refusal: "" }).compile()]);
  }

  async listener(address: WebhookAddress, now: number): Promise<{ webhook: Webhook; refusal: string } | undefined> {
    const row = await this.select(address)
      .select(["webhook", "refusal"])
      .where("listening_until", ">", now)
      .executeTakeFirst();
    return row && { webhook: JSON.parse(row.webhook), refusal: row.refusal };
  }

  noteRefusal(address: WebhookAddress, refusal: string): Promise<void> {
    return this.database.write([this.update(address).set({ refusal }).where("listening_until", ">", 0).compile()]);
  }

  /** Of two requests at once, the first stays. */
  keep(address: WebhookAddress, request: Json, now: number): Promise<void> {
    const text = JSON.stringify(request);
    const caught = this.update(address)
      .set({ request: text, caught_at: now, listening_until: 0, refusal: "" })
      .where("listening_until", ">", 0);
    return this.database.write([caught.compile(), ...this.payloads.keepFiles(text, holderOf(address))]);
  }

  discard(address: WebhookAddress): Promise<void> {
    const { flow, name } = address;
    return this.database.write([
      this.query.deleteFrom("webhook_samples").where("flow", "=", flow).where("name", "=", name).compile(),
      this.query.deleteFrom("payload_uses").where("holder", "=", holderOf(address)).compile(),
    ]);
  }

  /** Discards old samples, which hold people's data, and old waits that caught nothing. */
  async prune(now: number): Promise<void> {
    const before = now - KEPT_MS;
    const old = await this.query
      .selectFrom("webhook_samples")
      .select(["flow", "name"])
      .where("listening_until", "<", before)
      .where((where) => where.or([where("caught_at", "is", null), where("caught_at", "<", before)]))
      .execute();
    for (const address of old) await this.discard(address);
  }

  state(address: WebhookAddress) {
    return this.select(address).select(["listening_until", "refusal", "caught_at"]).executeTakeFirst();
  }

  async request(address: WebhookAddress): Promise<Json> {
    return JSON.parse((await this.select(address).select("request").executeTakeFirst())?.request ?? "null");
  }

  private select({ flow, name }: WebhookAddress) {
    return this.query.selectFrom("webhook_samples").where("flow", "=", flow).where("name", "=", name);
  }

  private update({ flow, name }: WebhookAddress) {
    return this.query.updateTable("webhook_samples").where("flow", "=", flow).where("name", "=", name);
  }
}
