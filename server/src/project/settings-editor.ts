import { existsSync } from "node:fs";
import { join } from "node:path";
import { valueAt } from "@signalbox/shared/language/edits/data";
import { openFile } from "@signalbox/shared/language/edits/document";
import { EditError } from "@signalbox/shared/language/edits/edit-error";
import { deleteValue, setValue } from "@signalbox/shared/language/edits/yaml-edits";
import { messageOf } from "@signalbox/shared/language/errors";
import { isObject, type Json, type JsonObject, jsonEqual } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import type { ModelSettings } from "@signalbox/shared/language/model-settings";
import writeFileAtomic from "write-file-atomic";
import { Refusal } from "../refusal.ts";
import { parseEnv, withSecret } from "./env-editor.ts";
import { readText } from "./files.ts";
import { ignoreInGit } from "./git-ignore.ts";
import { readDraft } from "./model-draft.ts";
import type { Project } from "./project.ts";
import { boundHosts, loosenedSecrets, modelsUsing, secretsIn } from "./secret-hosts.ts";
import { parseSettings, type Settings } from "./settings.ts";

const SETTINGS_FILE = "signalbox.yaml";
const ENV_FILE = ".env";

/** All that the API may change, besides `gateway`. What is run, and where it may call, is set only on disk. */
type Section = "models" | "secrets" | "vars";

/** A value at a path in the settings. Undefined removes it. */
export interface Entry {
  path: string[];
  value: Json | undefined;
}

interface Change {
  entry?: { section: Section; name: string; value: Json | undefined };
  /** A secret that gets a new value, or loses the one it has. */
  secret?: { name: string; value: string | undefined };
}

export const isFromEnvironment = (secret: string) => process.env[`SIGNALBOX_SECRET_${secret}`] !== undefined;

export const savedModel = ({ models }: Settings, name: string | undefined) =>
  name !== undefined && Object.hasOwn(models, name) ? models[name] : undefined;

function checked(text: string, lead: string): Settings {
  const { value, diagnostics } = parseSettings(text);
  if (value) return value;
  throw new Refusal("bad_request", `${lead}${diagnostics.map(({ message }) => message).join(" ")}`);
}

function refuseLarge(...files: string[]): void {
  if (files.some((file) => Buffer.byteLength(file) > LIMITS.fileBytes))
    throw new Refusal("payload_too_large", "This would make the file larger than a project's file may be.");
}

function withEntry(text: string, { path, value }: Entry): string {
  try {
    if (value !== undefined) return setValue(text, path, value);
    const settings = openFile(text).value;
    if (valueAt(settings, path) === undefined) return text;
    const isAlone = (key: string[]) => {
      const entries = valueAt(settings, key.slice(0, -1));
      return isObject(entries) && Object.keys(entries).length === 1;
    };
    // An emptied map would be left as {}, and what is added to it later would all stand on one line.
    let gone = path;
    while (gone.length > 1 && isAlone(gone)) gone = gone.slice(0, -1);
    return deleteValue(text, gone).replace(/^\{\}\r?\n?$/m, "");
  } catch (thrown) {
    throw thrown instanceof EditError ? new Refusal("conflict", `${SETTINGS_FILE}: ${thrown.message}`) : thrown;
  }
}

/**
 * Changes signalbox.yaml and .env. Each change reads and writes them in one turn of the event loop, so changes never
 * mix. Each gives the names of the secrets that it cleared.
 */
export class SettingsEditor {
  constructor(private readonly project: Project) {}

  saveModel(name: string, draft: JsonObject, { key, isNew }: { key?: string; isNew?: boolean }) {
    const settings = this.readSettings();
    const saved = savedModel(settings, name);
    if (isNew && saved) throw new Refusal("conflict", `There is already a model named ${name}.`);
    const secret = key ? { name: this.keyName(settings, name, saved), value: key } : undefined;
    const model = readDraft(secret ? { ...draft, api_key: `{{ secrets.${secret.name} }}` } : draft, saved);
    return this.apply({ entry: { section: "models", name, value: model as JsonObject }, secret });
  }

  removeModel(name: string) {
    return this.apply({ entry: { section: "models", name, value: undefined } });
  }

  /** Undefined removes it. */
  setVar(name: string, value: Json | undefined) {
    if (value !== undefined && !jsonEqual(this.project.secrets.blankValue(value), value))
      throw new Refusal("bad_request", "This holds the value of a secret, and vars are stored with each run.");
    return this.apply({ entry: { section: "vars", name, value } });
  }

  /** Without `hosts`, its binding stays. An empty list takes the binding away. */
  setSecret(name: string, value: string, hosts?: string[]) {
    const entry = hosts && { section: "secrets" as const, name, value: hosts.length > 0 ? { hosts } : undefined };
    return this.apply({ entry, secret: { name, value } });
  }

  removeSecret(name: string) {
    return this.apply({ entry: { section: "secrets", name, value: undefined }, secret: { name, value: undefined } });
  }

  /** Paths are those beneath `gateway`. Either all the entries are written, or none. */
  async changeGateway(entries: Entry[]): Promise<void> {
    const text = this.read(SETTINGS_FILE);
    this.readSettings(text);
    const edited = entries.reduce(
      (rest, { path, value }) => withEntry(rest, { path: ["gateway", ...path], value }),
      text,
    );
    checked(edited, "");
    refuseLarge(edited);
    this.write(SETTINGS_FILE, edited);
    await this.project.rescan();
  }

  /** The model's own secret if it has one, and otherwise a name that nothing else has. */
  private keyName(settings: Settings, name: string, saved: ModelSettings | undefined): string {
    const [own] = secretsIn(saved?.api_key);
    if (own && /^[\w-]+$/.test(own) && !isFromEnvironment(own) && modelsUsing(settings, own).length === 1) return own;
    const values = parseEnv(this.read(ENV_FILE));
    const stem = /^[A-Za-z][\w-]*$/.test(name) ? name.toUpperCase().replaceAll("-", "_") : "MODEL";
    for (let count = 1; ; count++) {
      const free = count === 1 ? `${stem}_API_KEY` : `${stem}_API_KEY_${count}`;
      if (!Object.hasOwn(values, free) && !isFromEnvironment(free) && !boundHosts(settings, free)) return free;
    }
  }

  private async apply({ entry, secret }: Change): Promise<{ cleared: string[] }> {
    const env = this.read(ENV_FILE);
    const values = parseEnv(env);
    const text = entry ? this.read(SETTINGS_FILE) : "";
    const before = this.readSettings(text);
    const edited = entry ? withEntry(text, { path: [entry.section, entry.name], value: entry.value }) : text;
    const loosened = loosenedSecrets(before, checked(edited, ""));

    const fixed = [...loosened, ...(secret ? [secret.name] : [])].find(isFromEnvironment);
    if (fixed)
      throw new Refusal(
        "forbidden",
        `The secret ${fixed} comes from the server's environment, so neither its value nor where it may be sent can be changed here. Change SIGNALBOX_SECRET_${fixed}, or edit ${SETTINGS_FILE}.`,
      );
    const cleared = loosened.filter((name) => name !== secret?.name && Object.hasOwn(values, name));
    for (const name of cleared) {
      const owner = modelsUsing(before, name).find((model) => model !== entry?.name);
      if (owner)
        throw new Refusal(
          "forbidden",
          `The secret ${name} belongs to the model ${owner}, and is not sent to another host. Enter a key for this one.`,
        );
    }

    // In this order, no value is ever on disk beside a binding that was not meant for it.
    const emptied = loosened.reduce((rest, name) => withSecret(rest, name, undefined), env);
    const kept = cleared.reduce((rest, name) => withSecret(rest, name, undefined), env);
    const filled = secret ? withSecret(kept, secret.name, secret.value) : kept;
    refuseLarge(edited, filled);
    this.write(ENV_FILE, emptied);
    try {
      if (entry) this.write(SETTINGS_FILE, edited);
    } catch (thrown) {
      this.write(ENV_FILE, env);
      throw thrown;
    }
    this.write(ENV_FILE, filled);
    await this.project.rescan();
    return { cleared };
  }

  private readSettings(text = this.read(SETTINGS_FILE)): Settings {
    return checked(text, `${SETTINGS_FILE} has an error. Mend it first. `);
  }

  private read(file: string): string {
    const path = join(this.project.folder, file);
    if (!existsSync(path)) return "";
    const { text, problem } = readText(path);
    if (problem) throw new Refusal("conflict", `${file}: ${problem.message}`);
    return text;
  }

  private write(file: string, text: string): void {
    if (text === this.read(file)) return;
    const path = join(this.project.folder, file);
    const startsSecrets = file === ENV_FILE && !existsSync(path);
    try {
      if (startsSecrets) ignoreInGit(this.project.folder);
      writeFileAtomic.sync(path, text, startsSecrets ? { mode: 0o600 } : {});
    } catch (thrown) {
      const code = (thrown as NodeJS.ErrnoException).code === "ENOSPC" ? "storage_full" : "storage_unavailable";
      throw new Refusal(code, `${file} could not be written, and is as it was: ${messageOf(thrown)}.`);
    }
  }
}
