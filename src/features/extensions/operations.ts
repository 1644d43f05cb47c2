import { realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import { pick } from "../../kernel/pick.ts";
import { Refusal } from "../../kernel/refusal.ts";
import { id, required, text } from "../../operations/fields.ts";
import { type Context, operation } from "../../operations/operation.ts";
import { extensionFaults } from "../../operations/status.ts";
import { prepareHome } from "../../project/home.ts";
import { secretsOf } from "../../project/secrets.ts";
import { MANIFEST, readManifest } from "./manifest.ts";
import { tryExtension } from "./probe.ts";
import { missingVariables } from "./program.ts";
import * as registry from "./registry.ts";
import { ENABLE_FLAGS, type EnableFlags, enablementOf, SETTING_FLAGS } from "./settings.ts";
import { allTasks, tasksOf } from "./store.ts";
import { assignTasks, kindsOf } from "./tasks.ts";

const WHICH = { extension: required(id, "ID", "The extension") };

export type ExtensionView = ReturnType<typeof extensionView>;

function extensionView(
  { env }: Context,
  { manifest, folder, bundled }: registry.Extension,
  enablement?: registry.Enablement | null,
) {
  return {
    ...pick(manifest, "id", "version", "description", "provides", "command"),
    folder,
    bundled,
    enabled: Boolean(enablement),
    settings: Object.entries(manifest.settings).map(([name, setting]) => ({
      name,
      ...pick(setting, "description", "required"),
      choices: setting.choices ?? null,
      value: enablement?.settings[name] ?? setting.default ?? null,
    })),
    variables: Object.entries(manifest.variables).map(([name, variable]) => ({
      name,
      ...variable,
      is_set: Boolean(env[name]),
    })),
    missing_variables: missingVariables(manifest, env),
    owners: enablement?.owners ?? [],
    events: manifest.provides.includes("events") ? (enablement?.events ?? manifest.events) : [],
    report_every_ms: enablement?.report_every_ms ?? null,
  };
}

async function choose(context: Context, { extension: id, ...choices }: EnableFlags & { extension: string }) {
  const extension = await registry.findExtension(context.project, id);
  const earlier = registry.enablements(context.project).get(id);
  return { extension, enablement: enablementOf(extension.manifest, earlier, choices, secretsOf(context)) };
}

async function apply(
  { db, project, actor, dryRun }: Context,
  extension: string,
  enablement: registry.Enablement | null,
): Promise<void> {
  await db.write(async (sql) => {
    const type = enablement ? "extension_enabled" : "extension_disabled";
    sql.append({ goal_id: null, seq: null, actor, happening: { type, extension } });
    await assignTasks(sql, extension, enablement);
    if (dryRun) return;
    prepareHome(project);
    registry.saveEnablement(project, extension, enablement);
  });
}

export const extensionList = operation({
  name: "extension list",
  summary: "List the extensions, with their settings",
  callers: "owner",
  reads: true,
  input: {},
  async run(context) {
    const enabled = registry.enablements(context.project);
    const all = await registry.allExtensions(context.project);
    const assigned = new Set((await context.db.read(allTasks)).map(({ extension }) => extension));
    // The owner's settings outlast the database. With a new database, an extension must be enabled again.
    for (const [id, enablement] of enabled) if (kindsOf(enablement).length > 0 && !assigned.has(id)) enabled.delete(id);
    const extensions = all.map((each) => extensionView(context, each, enabled.get(each.manifest.id)));
    return { extensions, faults: await context.db.read(extensionFaults) };
  },
});

async function sourceOf(context: Context, path: string) {
  const file = context.file(path);
  const source = basename(file) === MANIFEST ? dirname(file) : file;
  const manifest = await readManifest(source);
  if (!registry.isBundled(manifest.id)) return { source: realpathSync(source), manifest };
  throw new Refusal(
    "already_exists",
    `LoopX comes with an extension "${manifest.id}".`,
    `Give this one another id in its ${MANIFEST}.`,
  );
}

export const extensionInstall = operation({
  name: "extension install",
  summary: "Copy an extension from a folder. It does not run until it is enabled",
  example: "./my-extension",
  callers: "owner",
  positional: ["path"],
  input: { path: required(text, "PATH", "The folder that holds its extension.toml") },
  async plan(context, { path }) {
    const { source, manifest } = await sourceOf(context, path);
    return [`Copy ${manifest.id} ${manifest.version} from ${source}`];
  },
  async run(context, { path }) {
    const { source, manifest } = await sourceOf(context, path);
    const { project } = context;
    const earlier = registry.enablements(project).get(manifest.id);
    // The owner has agreed to what the earlier version was given, and to no more.
    const terms = (of: typeof manifest): string =>
      JSON.stringify([of.provides, Object.keys(of.variables), of.settings]);
    const enablement = earlier && terms(earlier.manifest) === terms(manifest) ? { ...earlier, manifest } : null;
    if (earlier && !enablement) {
      const message = `${manifest.id} is enabled, and this version has other settings, variables or duties.`;
      throw new Refusal("wrong_state", message, `Disable it first: loopx extension disable ${manifest.id}`);
    }
    prepareHome(project);
    const folder = registry.install(project, manifest.id, source);
    if (enablement) registry.saveEnablement(project, manifest.id, enablement);
    return { extension: extensionView(context, { manifest, folder, bundled: false }, enablement) };
  },
});

export const extensionEnable = operation({
  name: "extension enable",
  summary: "Let an extension run for this project, or change its settings",
  example: "webhook --set shape=slack",
  callers: "owner",
  positional: ["extension"],
  input: { ...WHICH, ...ENABLE_FLAGS },
  async run(context, input) {
    const { extension, enablement } = await choose(context, input);
    await apply(context, input.extension, enablement);
    return { extension: extensionView(context, extension, enablement) };
  },
});

export const extensionDisable = operation({
  name: "extension disable",
  summary: "Stop an extension, and drop what it has not delivered",
  example: "webhook",
  callers: "owner",
  positional: ["extension"],
  input: WHICH,
  async run(context, { extension: id }) {
    const hasTasks = (await context.db.read((sql) => tasksOf(sql, id))).length > 0;
    if (hasTasks || registry.enablements(context.project).has(id)) await apply(context, id, null);
    else await registry.findExtension(context.project, id);
    return { extension: { id, enabled: false } };
  },
});

export const extensionTest = operation({
  name: "extension test",
  summary: "Run an extension once: send a test message, ask for context, connect",
  example: "webhook",
  callers: "owner",
  positional: ["extension"],
  input: { ...WHICH, ...SETTING_FLAGS },
  plan: async (context, input) => [
    `Run ${(await choose(context, input)).extension.manifest.id} once for each thing that it provides`,
  ],
  async run(context, input) {
    const { extension, enablement } = await choose(context, input);
    const checks = await tryExtension(await context.runtime(), enablement);
    if (checks.length === 0) {
      const message = `${input.extension} listens only for listed owners, and has none.`;
      throw new Refusal("wrong_state", message, "Add: --owner ID");
    }
    return {
      extension: extensionView(context, extension, registry.enablements(context.project).get(input.extension)),
      checks,
    };
  },
  shortfall({ extension, checks }) {
    const failed = checks.find(({ ok }) => !ok);
    return failed
      ? new Refusal(
          "unhealthy",
          `${extension.id} ${failed.name}: ${failed.detail}`,
          "See its settings: loopx extension list",
        )
      : null;
  },
});
