import type { Migration } from "./migration.ts";

export const triggers: Migration = () => [];
