// An installation to upgrade. The later build has a migration and another skill text.
import { cpSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { BUILDS, makeUser } from "./user.ts";

export const LATER = "99.0.0";
export const UPGRADE = ["upgrade", "--from", BUILDS.later];

/** An installation, and projects `a` and `b` with one todo each. Commands come from neither. */
export async function installed() {
  const user = makeUser();
  cpSync(BUILDS.prefix, join(user.home, ".local"), { recursive: true, verbatimSymlinks: true });
  rmSync(user.command);
  symlinkSync(join(user.root, "current/dist/loopx.cjs"), user.command);
  const project = async (name, ...connectFlags) => {
    const root = join(user.p.root, name);
    user.p.write({ "README.md": name }, root);
    const ok = (...args) => user.ok(...args, "--project", root);
    if (connectFlags.length > 0) await ok("connect", ...connectFlags);
    await ok("start-goal", "The objective", "--goal-id", "g");
    await ok("todo", "add", "First");
    const todos = async () => (await ok("todo", "list")).todos.map(({ text }) => text);
    return { root, ok, todos, database: join(root, ".loopx/state/loopx.db") };
  };
  const versions = () => readdirSync(join(user.root, "versions"));
  return { ...user, project, versions, a: await project("a"), b: await project("b") };
}

export function schemaOf({ database }) {
  const db = new DatabaseSync(database);
  const { user_version } = db.prepare("PRAGMA user_version").get();
  db.close();
  return user_version;
}
