import { z } from "zod";
import { Refusal } from "../../refusal.ts";
import { storeFile } from "../../runtime/files.ts";
import { isInRunOf } from "../../store/caller-payloads.ts";
import { file } from "./answers/runs.ts";
import { route } from "./route.ts";

export const fileRoutes = [
  route({
    method: "POST",
    path: "/files",
    summary: "Upload a file for a run's input",
    scope: "run",
    takesBytes: true,
    query: z.strictObject({
      name: z.string().max(255, "must be at most 255 characters long").describe("The file's name."),
    }),
    answers: {
      201: { description: "The value to put in an input. A file that no run uses is kept for a day.", schema: file },
    },
    async handle({ runtime }, { bytes, query, headers }) {
      // curl gives this type to any body that is not given another.
      const type = headers["content-type"]?.replace("application/x-www-form-urlencoded", "");
      return { status: 201, body: await storeFile(runtime.store, bytes, query.name, type) };
    },
  }),
  route({
    method: "GET",
    path: "/payloads/:hash",
    summary: "Download a large payload or a file",
    scope: ["read", "run"],
    answers: {
      200: { description: "The bytes that a payload_ref's hash or a $file names.", type: "application/octet-stream" },
    },
    async handle({ runtime }, { params: { hash = "" }, caller }) {
      if (!caller.may("read") && !(await isInRunOf(runtime.store.database, String(caller.key), hash)))
        throw new Refusal("not_found", `There is no payload ${hash}. Its run may have passed its retention.`);
      return { body: await runtime.reader.payload(hash) };
    },
  }),
];
