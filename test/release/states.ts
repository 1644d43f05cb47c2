// What each release stored, in states/<version>/. `make-state.mjs` writes one, and it is never changed afterwards.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { makeProject } from "../support/project.ts";

const FOLDER = join(import.meta.dirname, "states");
export const VERSIONS = readdirSync(FOLDER);
export const fileOf = (version, name) => join(FOLDER, version, name);

/** The owner's checkout, with the database and the private repository, in another place and with no workspace. */
export function unpack(version) {
  const p = makeProject({}, { git: false });
  p.env.LOOPX_DATABASE_URL = undefined;
  execFileSync("tar", ["--no-same-owner", "-xzf", fileOf(version, "project.tar.gz"), "-C", p.dir]);
  return p;
}

/** Later releases may say more, and never less. */
export function expectWhole(p, version) {
  const answers = JSON.parse(readFileSync(fileOf(version, "answers.json"), "utf8"));
  for (const [words, answer] of Object.entries(answers)) expect(p.ok(...words.split(" ")), words).toMatchObject(answer);
  p.ok("governance", "--verify");
}

/** The repair passes only with the work that its failed turn left in the private repository. */
export function expectToGoOn(p) {
  p.ok("gate", "answer", p.gates().find(({ goal_id }) => goal_id === "live").id, "keep");
  p.ok("run", "--goal-id", "live", "--until-idle");
  p.ok("goal", "merge", "live", "--yes");
  expect(["landed.txt", "half.txt", "whole.txt", "asked.txt"].filter((name) => !p.has(name))).toEqual([]);
  p.ok("governance", "--verify");
}
