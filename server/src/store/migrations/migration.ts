import type { Compilable, Kysely } from "kysely";
import type { Dialect } from "../database.ts";
import type { Tables } from "../tables.ts";

/** A released migration never changes. Add another. */
export type Migration = (query: Kysely<Tables>, dialect: Dialect) => Compilable[];

export const required = <Column extends { notNull(): Column }>(column: Column) => column.notNull();
export const key = <Column extends { primaryKey(): Column }>(column: Column) => column.primaryKey();
