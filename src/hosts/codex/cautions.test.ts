import { join } from "node:path";
import { expect, test } from "vitest";
import { makeScratch } from "../../../test/hosts/run-host.ts";
import { replaceFile } from "../../process/files.ts";
import { codexCautions } from "./cautions.ts";

const profile = (body: string) => `default_permissions = "own"\n[permissions.own]\n${body}`;
const [NO_WRITING, DROPPED] = [
  [expect.stringContaining("change nothing")],
  [expect.stringContaining("will not apply")],
];

test.for([
  ["", [], [], []],
  ['sandbox_mode = "danger-full-access"', [], [], []],
  ['sandbox_mode = "read-only"', [], NO_WRITING, DROPPED],
  ['sandbox_mode = "read-only"', ["--yolo"], [], []],
  ['sandbox_mode = "read-only"', ["-c", "sandbox_mode=workspace-write"], [], DROPPED],
  ['default_permissions = ":read-only"', [], NO_WRITING, DROPPED],
  [profile('extends = ":workspace"\nfilesystem = { "~/keys" = "deny" }'), [], [], DROPPED],
  [profile('extends = ":read-only"'), [], NO_WRITING, DROPPED],
  [profile('filesystem = { ":root" = "read" }'), [], NO_WRITING, DROPPED],
  [profile('filesystem = { ":workspace_roots" = { "." = "write" } }'), [], [], DROPPED],
] as const)("the cautions about %j with %j", ([config, args, plain, inSandbox], context) => {
  const { root, workspace: checkout } = makeScratch(context);
  replaceFile(join(root, ".codex/config.toml"), config);
  const agent = { command: null, model: null, args: [...args] };
  const cautions = (sandboxed: boolean) =>
    codexCautions({ agent, checkout, directory: checkout, env: { HOME: root }, sandboxed });
  expect([cautions(false), cautions(true)]).toEqual([plain, inSandbox]);
});
