import type { Migration } from "./migration.ts";

export const cluster: Migration = () => [];
