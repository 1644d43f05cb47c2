import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, type TestContext, test } from "vitest";
import { makeScratch } from "../../../test/hosts/run-host.ts";
import { replaceFile } from "../../process/files.ts";
import type { HostRequest } from "../host.ts";
import { isLocal, localEntries, readablePath } from "./checkout.ts";

function stage(context: TestContext, sandboxed: boolean) {
  const { root, workspace } = makeScratch(context);
  const checkout = join(root, "checkout");
  for (const path of ["checkout/rules/own.md", "checkout/rules/shared.md", "work space/rules/shared.md", "keys/key"])
    replaceFile(join(root, path), path);
  symlinkSync(join(root, "keys"), join(checkout, "linked"));
  return { checkout, root: workspace, workspace, exchange: join(workspace, ".loopx"), sandboxed } as HostRequest;
}

test("only what the workspace lacks is local", (context) => {
  const request = stage(context, false);
  expect(localEntries(request, "rules")).toEqual(["rules/own.md"]);
  expect(localEntries({ ...request, checkout: null }, "rules")).toEqual([]);
});

test("a sandbox gets a copy, since it hides the checkout", (context) => {
  const request = stage(context, true);
  const path = readablePath(request, "rules/own.md");
  expect([path.startsWith(request.exchange), readFileSync(path, "utf8")]).toEqual([true, "checkout/rules/own.md"]);
});

test.for([false, true])("a symlink is followed only outside a sandbox (%s)", (sandboxed, context) => {
  const request = stage(context, sandboxed);
  expect([isLocal(request, "linked"), isLocal(request, "linked/key")]).toEqual([!sandboxed, !sandboxed]);
});
