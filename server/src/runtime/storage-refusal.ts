import { Refusal } from "../refusal.ts";
import type { WriteFailure } from "../store/database.ts";

/** `lead` says what did not happen. */
export function storageRefusal({ reason, message }: WriteFailure, lead: string): Refusal {
  if (reason !== "full")
    return new Refusal("storage_unavailable", `${lead}, because it could not be stored: ${message}.`);
  return new Refusal(
    "storage_full",
    `${lead}, because the disk is full or the database has reached storage.max_size. Runs under way go on once there is room.`,
  );
}
