import { Refusal } from "../refusal.ts";
import { WriteFailure } from "../store/database.ts";

/** For `catch`. */
export const refuseUnstored = (lead: string) => (thrown: unknown) => {
  throw thrown instanceof WriteFailure ? storageRefusal(thrown, lead) : thrown;
};

/** `lead` says what did not happen. */
export function storageRefusal({ reason, message }: WriteFailure, lead: string): Refusal {
  if (reason !== "full")
    return new Refusal("storage_unavailable", `${lead}, because it could not be stored: ${message}.`);
  return new Refusal(
    "storage_full",
    `${lead}, because the disk is full or the database has reached storage.max_size. Runs under way go on once there is room.`,
  );
}
