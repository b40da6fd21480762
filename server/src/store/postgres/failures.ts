import { messageOf } from "@signalbox/shared/language/errors";
import pg from "pg";
import { WriteFailure } from "../database.ts";

const codeOf = (thrown: unknown) => (thrown instanceof pg.DatabaseError ? thrown.code : undefined);

/** The connection broke, or the server is stopping, starting or full. The statement itself is not at fault. */
export const isOutage = (thrown: unknown) => /^(08|57P|53300|25P03|$)/.test(codeOf(thrown) ?? "");

/** Its data, its text or its size is wrong, so it would fail again. */
export const isStatementsFault = (thrown: unknown) => /^(22|42(?!501)|54)/.test(codeOf(thrown) ?? "");

export const isDeadlock = (thrown: unknown) => codeOf(thrown) === "40P01";

/** A name with several addresses fails with one error for each, and no message of its own. */
export const causeOf = (thrown: unknown) => messageOf(thrown instanceof AggregateError ? thrown.errors[0] : thrown);

export function toWriteFailure(thrown: unknown): WriteFailure {
  if (thrown instanceof WriteFailure) return thrown;
  if (isStatementsFault(thrown)) return new WriteFailure("invalid", causeOf(thrown));
  const code = codeOf(thrown);
  return new WriteFailure(
    code?.startsWith("23") ? "conflict" : code === "53100" ? "full" : "unavailable",
    causeOf(thrown),
  );
}
