import { StepFailure } from "@signalbox/shared/language/errors";
import { anyJson, name as anyName, jsonObject } from "@signalbox/shared/language/fields";
import type { ModelSettings } from "@signalbox/shared/language/model-settings";
import { z } from "zod";
import { readDraft, shownModel } from "../../project/model-draft.ts";
import { boundHosts, modelSecrets, modelsUsing } from "../../project/secret-hosts.ts";
import { isFromEnvironment, SettingsEditor, savedModel } from "../../project/settings-editor.ts";
import { Refusal } from "../../refusal.ts";
import { procedure, router, type TrpcContext } from "./base.ts";

const LONGEST_SECRET = 65_536;

const name = anyName.refine((text) => text !== "__proto__", "is a name that cannot be used");
const secretName = name.regex(/^[\w-]+$/, "must be made of the letters A to Z, digits, _ and -");
const key = z
  .string()
  .trim()
  .max(LONGEST_SECRET)
  .regex(/^[ -~]*$/, "holds a character that no key has. Copy it again")
  .optional();
/** `name` is that of the saved model, if the draft is an edit of one. `key` stands in for the stored key. */
const draft = z.object({ name: name.optional(), model: jsonObject, key });

const editing = procedure.use(({ ctx, next }) => next({ ctx: { editor: new SettingsEditor(ctx.project) } }));

/** The guarded client keeps a stored key from any host but its own, as it does in a run. */
async function tryDraft<Result>(
  { project }: TrpcContext,
  { name, model, key }: z.infer<typeof draft>,
  call: (settings: ModelSettings) => Promise<Result>,
) {
  await project.rescan();
  const { api_key: _, ...keyless } = model;
  return call(readDraft(key ? keyless : model, savedModel(project.settings, name))).catch((thrown) => {
    throw thrown instanceof StepFailure ? new Refusal("bad_request", thrown.message) : thrown;
  });
}

export const settingsRouter = router({
  get: procedure.query(async ({ ctx: { project } }) => {
    await project.refresh();
    const { settings, secrets } = project;
    const models = Object.entries(settings.models);
    const named = [
      ...secrets.names,
      ...Object.keys(settings.secrets),
      ...models.flatMap(([, one]) => modelSecrets(one)),
    ];
    return {
      models: models.map(([name, model]) => ({
        name,
        settings: shownModel(model),
        missing_secrets: modelSecrets(model).filter((secret) => secrets.read(secret) === undefined),
      })),
      secrets: [...new Set(named)].sort().map((name) => ({
        name,
        is_set: secrets.read(name) !== undefined,
        from_environment: isFromEnvironment(name),
        listed_hosts: settings.secrets[name]?.hosts ?? [],
        hosts: boundHosts(settings, name) ?? null,
        models: modelsUsing(settings, name),
      })),
      vars: settings.vars,
      problems: project.setupProblems,
    };
  }),

  saveModel: editing.input(draft.extend({ name, isNew: z.boolean().optional() })).mutation(async ({ ctx, input }) => {
    const result = await ctx.editor.saveModel(input.name, input.model, input);
    await ctx.audit("model.saved", input.name, { new_key: Boolean(input.key) || undefined });
    return result;
  }),
  removeModel: editing.input(z.object({ name })).mutation(async ({ ctx, input }) => {
    const result = await ctx.editor.removeModel(input.name);
    await ctx.audit("model.removed", input.name);
    return result;
  }),
  testModel: procedure
    .input(draft)
    .mutation(({ ctx, input }) =>
      tryDraft(ctx, input, (settings) => ctx.runtime.gateway.services.models.test(settings, input.key)),
    ),
  // The list is asked for before a model has been chosen.
  listModels: procedure
    .input(draft)
    .mutation(({ ctx, input }) =>
      tryDraft(ctx, { ...input, model: { ...input.model, model: input.name ?? "new" } }, (settings) =>
        ctx.runtime.gateway.services.models.list(settings, input.key),
      ),
    ),

  setSecret: editing
    .input(
      z.object({
        name: secretName,
        value: z.string().min(1, "must not be empty").max(LONGEST_SECRET),
        hosts: z.array(z.string()).optional(),
      }),
    )
    .mutation(async ({ ctx, input }) => {
      const result = await ctx.editor.setSecret(input.name, input.value, input.hosts);
      await ctx.audit("secret.set", input.name, { hosts: input.hosts });
      return result;
    }),
  removeSecret: editing.input(z.object({ name: z.string() })).mutation(async ({ ctx, input }) => {
    const result = await ctx.editor.removeSecret(input.name);
    await ctx.audit("secret.removed", input.name);
    return result;
  }),

  setVar: editing.input(z.object({ name, value: anyJson })).mutation(async ({ ctx, input }) => {
    const result = await ctx.editor.setVar(input.name, input.value);
    await ctx.audit("var.set", input.name);
    return result;
  }),
  removeVar: editing.input(z.object({ name: z.string() })).mutation(async ({ ctx, input }) => {
    const result = await ctx.editor.setVar(input.name, undefined);
    await ctx.audit("var.removed", input.name);
    return result;
  }),
});
