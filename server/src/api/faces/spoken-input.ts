import { neededProperties, propertyOf, spokenProperty } from "@signalbox/shared/language/chat";
import { isFileSchema } from "@signalbox/shared/language/file";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { Refusal } from "../../refusal.ts";
import { storeFile } from "../../runtime/files.ts";
import type { Store } from "../../store/store.ts";

export interface Attachment {
  bytes: Uint8Array;
  name: string;
  type: string;
}

/** A message in a protocol that knows nothing of a flow's input. */
export interface Speech {
  /** Undefined if it has no text at all. */
  text?: string;
  conversation: string;
  /** The whole conversation, in a protocol that sends it each time. */
  messages?: JsonObject[];
  files: Attachment[];
  /** Properties that the caller gives by name. They come before all others. */
  given: JsonObject;
}

/** The first property that takes a file, or a list of them. */
export function fileProperty(schema: JsonObject | undefined) {
  const found = Object.entries(isObject(schema?.properties) ? schema.properties : {}).find(
    ([, property]) => isFileSchema(property) || (isObject(property) && isFileSchema(property.items)),
  );
  return found && { name: found[0], takesMany: !isFileSchema(found[1]) };
}

async function filesOf(schema: JsonObject | undefined, files: Attachment[], store: Store): Promise<JsonObject> {
  if (files.length === 0) return {};
  const property = fileProperty(schema);
  if (!property) throw new Refusal("invalid_input", "This flow's input takes no file.");
  if (!property.takesMany && files.length > 1) throw new Refusal("invalid_input", "This flow's input takes one file.");
  const stored = await Promise.all(files.map(({ bytes, name, type }) => storeFile(store, bytes, name, type)));
  return { [property.name]: property.takesMany ? stored : (stored[0] ?? null) };
}

function parsed(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Makes a flow's input as the designer's chat panel does, and reads JSON where words cannot fill it. */
export async function spokenInput(schema: JsonObject | undefined, speech: Speech, store: Store): Promise<Json> {
  const { text, conversation, messages, given } = speech;
  if (text !== undefined && typeof schema?.type === "string" && schema.type !== "object")
    return schema.type === "string" ? text : (parsed(text) ?? text);
  const takes = (name: string) => propertyOf(schema, name) !== undefined;
  const around: JsonObject = {
    ...(takes("conversation") && { conversation }),
    ...(takes("messages") && messages && { messages }),
    ...(await filesOf(schema, speech.files, store)),
  };
  if (text === undefined) return { ...around, ...given };
  const property = spokenProperty(schema);
  const spoken = { ...around, ...(property !== undefined && { [property]: text }), ...given };
  const isWhole = neededProperties(schema ?? {}).every((name) => Object.hasOwn(spoken, name));
  const isHeard = property !== undefined || Object.hasOwn(around, "messages");
  if (isWhole && isHeard) return spoken;
  const value = parsed(text);
  if (isObject(value)) return { ...around, ...value, ...given };
  if (isHeard || Object.keys(given).length + speech.files.length > 0) return spoken;
  const names = Object.keys(schema?.properties ?? {});
  if (names.every((name) => Object.hasOwn(around, name))) return spoken;
  throw new Refusal("invalid_input", `This flow takes no plain text. Send a JSON object with ${names.join(", ")}.`);
}
