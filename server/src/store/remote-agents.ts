import type { Database } from "./database.ts";
import type { Tables } from "./tables.ts";

export type RemoteType = Tables["registrations"]["type"];

export interface Registration {
  type: RemoteType;
  name: string;
  declaration: object;
  seenAt: number;
}

/** What remote agents and tools last said of themselves, which outlasts their connections. */
export class Registrations {
  constructor(private readonly database: Database) {}

  async all(): Promise<Registration[]> {
    const rows = await this.database.query.selectFrom("registrations").selectAll().execute();
    return rows.map(({ type, name, declaration, seen_at }) => ({
      type,
      name,
      declaration: JSON.parse(declaration),
      seenAt: Number(seen_at),
    }));
  }

  put(registrations: Registration[]): Promise<void> {
    return this.database.write(
      registrations.map(({ type, name, declaration, seenAt }) => {
        const latest = { declaration: JSON.stringify(declaration), seen_at: seenAt };
        return this.database.query
          .insertInto("registrations")
          .values({ type, name, ...latest })
          .onConflict((conflict) => conflict.columns(["type", "name"]).doUpdateSet(latest))
          .compile();
      }),
    );
  }

  remove(type: RemoteType, name: string): Promise<void> {
    const removal = this.database.query.deleteFrom("registrations").where("type", "=", type).where("name", "=", name);
    return this.database.write([removal.compile()]);
  }
}
