import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";

/** A notification holds under 8,000 bytes, with its heading. */
const PIECE_BYTES = 7800;
const NAME = "signalbox ";
const ANSWER_MS = 10_000;
/** A busy process sends fewer and larger batches, since each costs both sides a system call or two. */
export const BATCH_MS = 1;

/** A session that has been silent for longer is ended by the others: its process is frozen, or its machine has gone. */
export const SILENCE_MS = 20_000;

const ROSTER = `
  select substr(application_name, ${NAME.length + 1}) as address,
    case when state_change < clock_timestamp() - interval '${SILENCE_MS} ms' then pg_terminate_backend(pid) end as is_ended
  from pg_stat_activity where datname = current_database() and application_name ~ '^${NAME}[0-9a-f]{24}[.][0-9]+$'`;
const NOTIFY = "select count(pg_notify(channel, piece)) from unnest($1::text[], $2::text[]) as sent (channel, piece)";

function piecesOf(text: string): string[] {
  if (text.length * 3 <= PIECE_BYTES) return [text];
  const buffer = new Uint8Array(PIECE_BYTES);
  const encoder = new TextEncoder();
  const pieces: string[] = [];
  for (let rest = text; rest.length > 0; ) {
    const { read } = encoder.encodeInto(rest.slice(0, PIECE_BYTES + 1), buffer);
    pieces.push(rest.slice(0, read));
    rest = rest.slice(read);
  }
  return pieces;
}

/**
 * A process's own connection to PostgreSQL. While it lasts, PostgreSQL lists the process as present, and brings it
 * what the others send, whole and in order. So nothing is lost between two sessions unless one of them ends.
 */
export class Session {
  private readonly client: pg.Client;
  private readonly outbox = new Map<string, string[]>();
  private readonly partial = new Map<string, string>();
  private secret = "";
  private sending: Promise<void> | undefined;
  private isOver = false;

  constructor(
    database: pg.ClientConfig,
    readonly address: string,
    private readonly events: { onMessage(from: string, message: unknown): void; onEnd(cause: unknown): void },
  ) {
    this.client = new pg.Client({ ...database, query_timeout: ANSWER_MS });
    this.client.on("error", (cause) => this.end(cause));
    this.client.on("notification", ({ payload = "" }) => this.receive(payload));
  }

  async open(): Promise<void> {
    const { client, address } = this;
    await client.connect();
    this.secret = (await client.query("select secret from cluster")).rows[0].secret;
    // The name comes last, since it tells the others that this session listens.
    await client.query(`set synchronous_commit = off; listen "${this.channelOf(address)}"`);
    await client.query("select set_config('application_name', $1, false)", [NAME + address]);
  }

  /** `message` is JSON. All that is sent in one turn of the event loop is one query. */
  send(to: string, message: string): void {
    const waiting = this.outbox.get(to);
    if (waiting) waiting.push(message);
    else this.outbox.set(to, [message]);
    this.sending ??= this.flush();
  }

  /** The addresses of the sessions that are present. */
  async roster(): Promise<string[]> {
    const { rows } = await this.client.query({ name: "roster", text: ROSTER });
    return rows.filter(({ is_ended }) => !is_ended).map(({ address }) => address);
  }

  /** Drops what a session that has ended left half sent. */
  forget(address: string): void {
    this.partial.delete(address);
  }

  async close(): Promise<void> {
    await this.sending;
    this.isOver = true;
    await this.client.end();
  }

  end(cause: unknown): void {
    if (this.isOver) return;
    this.isOver = true;
    this.client.connection.stream.destroy();
    this.events.onEnd(cause);
  }

  /** Any role that can connect may listen and notify, so a channel is named by a secret that only ours can read. */
  private channelOf(address: string): string {
    return hash("sha256", this.secret + address, "base64url");
  }

  private async flush(): Promise<void> {
    await new Promise(setImmediate);
    while (this.outbox.size > 0 && !this.isOver) {
      const [channels, notifications]: [string[], string[]] = [[], []];
      for (const [to, messages] of this.outbox) {
        const channel = this.channelOf(to);
        const pieces = piecesOf(`[${messages.join(",")}]`);
        for (const [index, piece] of pieces.entries()) {
          channels.push(channel);
          // Counting down also keeps equal pieces apart, which PostgreSQL would fold into one.
          notifications.push(`${this.address} ${pieces.length - index - 1} ${piece}`);
        }
      }
      this.outbox.clear();
      await this.client
        .query({ name: "notify", text: NOTIFY, values: [channels, notifications] })
        .catch((cause) => this.end(cause));
      await sleep(BATCH_MS);
    }
    this.sending = undefined;
  }

  private receive(notification: string): void {
    const [heading = "", from = "", left] = /^(\S+) (\d+) /.exec(notification) ?? [];
    if (this.isOver || !heading) return;
    const text = (this.partial.get(from) ?? "") + notification.slice(heading.length);
    if (left !== "0") return void this.partial.set(from, text);
    this.partial.delete(from);
    for (const message of JSON.parse(text)) this.events.onMessage(from, message);
  }
}
