import type { Migration } from "./migration.ts";

export const publications: Migration = () => [];
