import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Checkout } from "../git/checkout.ts";
import type { Repository } from "../git/repository.ts";
import { Refusal } from "../kernel/refusal.ts";
import { userHome } from "../process/user-home.ts";
import { prepareHome, stateFolder } from "./home.ts";
import { isRepository, type Project } from "./project.ts";

/** Refuses the home folder as a project: an agent could change all of it, and every file would be snapshotted. */
export function refuseIfTooWide({ root }: Project, env: NodeJS.ProcessEnv): void {
  if (isRepository(root) || !`${userHome(env)}/`.startsWith(join(root, "/"))) return;
  const message = `${root} is your home folder or holds it, and is no project.`;
  throw new Refusal("invalid_input", message, "Go to the project's own folder, or name it with --project.");
}

/** Creates `.loopx/` and its repository, and hides them from git. Running it again restores any missing part. */
export async function connect(project: Project, checkout: Checkout, repository: Repository): Promise<void> {
  const layout = isRepository(project.checkout) ? await checkout.layout() : null;
  if (layout) checkout.hide("/.loopx/", layout.excludeFile);
  mkdirSync(stateFolder(project.root), { recursive: true, mode: 0o700 });
  prepareHome(project);
  writeFileSync(join(project.root, ".loopx", ".gitignore"), "*\n");
  await repository.create(layout?.objectFormat ?? "sha1");
  repository.ignore(layout ? await checkout.ignoreRules(layout.excludeFile) : "");
}
