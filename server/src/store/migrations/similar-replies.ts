import type { Migration } from "./migration.ts";

export const similarReplies: Migration = () => [];
