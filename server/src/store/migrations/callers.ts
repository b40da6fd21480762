import type { Migration } from "./migration.ts";

export const callers: Migration = () => [];
