// Dry runs on a release's stored project, whose schema is an older one.
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { REPOSITORY } from "../../src/project/project.ts";

/** Every file with its content. SQLite keeps a log and its index beside any database that is open. */
function filesOf({ root }) {
  const names = readdirSync(root, { recursive: true }).filter((name) => !/-(wal|shm)$/.test(name));
  const contentOf = (path) => lstatSync(path).isFile() && readFileSync(path, "latin1");
  return Object.fromEntries(names.map((name) => [name, contentOf(join(root, name))]));
}

export function expectDryRunsToChangeNothing(p) {
  p.write({ "loopx.db": "", [`${REPOSITORY}/HEAD`]: "" }, join(p.out, "backup"));
  const before = filesOf(p);
  const dry = (...words) => p.ok(...words, "--dry-run");
  const live = ["--goal-id", "live"];
  const [gate] = dry("gate", "list", ...live).gates;
  expect(dry("gate", "answer", gate.id, "keep").events).toContainEqual(
    expect.objectContaining({ type: "gate_decided" }),
  );
  expect(dry("start-goal", "Another", "--goal-id", "new").goal).toMatchObject({ id: "new", objective: "Another" });
  expect(dry("todo", "import", "--content", "- [ ] One", ...live).added).toBe(1);
  expect(dry("run", "--detach").plan.join()).toContain("Claim todo");
  expect(dry("doctor").checks).toContainEqual(expect.objectContaining({ name: "database", ok: true }));
  for (const command of ["status", "connect", "backup", "worker install", "worker stop", "presentation report"])
    dry(...command.split(" "));
  for (const command of ["turn run-once", "goal cancel", "goal sync", "goal merge", "promotion-gate"])
    dry(...command.split(" "), ...live);
  dry("restore", join(p.out, "backup"));
  const after = filesOf(p);
  expect(Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name])).toEqual([]);
}
