import { z } from "zod";
import { storeFile } from "../../runtime/files.ts";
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
    answers: { 201: "{ $file, name, type, size }, to be put in an input. A file that no run uses is kept for a day." },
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
    answers: { 200: "The bytes that a payload_ref's hash or a $file names." },
    handle: async ({ runtime }, { params }) => ({ body: await runtime.reader.payload(String(params.hash)) }),
  }),
];
