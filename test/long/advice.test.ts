// What LoopX says when direnv, mise or Git LFS fails because a workspace is not the owner's checkout.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { makeProject, needs } from "../support/project.ts";

test.for([
  ["direnv", ".envrc", "export A=1\n", "allow", "direnv exec . grep -q 1 f"],
  ["mise", "mise.toml", '[env]\nA = "1"\n', "trust", "mise exec -- grep -q 1 f"],
])("%s: a turn that changes %s is told why it fails, and the advice works", (row, context) => {
  const [program, file, content, verb, check] = row;
  needs(context, program);
  const p = makeProject({ [file]: content, f: "0\n" }, { programs: [program] });
  const trust = () => execFileSync(program, [verb], { cwd: p.dir, env: p.env, stdio: "pipe" });
  trust();
  p.agent(`echo 1 > f; grep -q more ${file} || echo '# more' >> ${file}`).goal("--check", check);
  const { reason, detail } = p.turn();
  expect(reason).toBe("check_failed");
  expect(detail).toMatch(new RegExp(`^The check .* no longer trusted by ${program}.*${program} ${verb}`));

  p.commit({ [file]: `${content}# more\n` });
  trust();
  p.ok("goal", "sync");
  expect(p.turn()).toMatchObject({ outcome: "done", detail: null });
});

test("a setup that pulls LFS files passes, and one that pulls commits opens a gate that says why it cannot", (context) => {
  needs(context, "git-lfs");
  const p = makeProject(undefined, { programs: ["git-lfs"] }).agent("true");
  p.git("lfs", "install", "--local");
  p.git("lfs", "track", "*.bin");
  p.commit({ "a.bin": "large\n" });
  p.goal("--setup", "git lfs pull && touch $OUT/pulled && git pull");
  expect(p.run().turns).toBe(0);
  expect(p.gates()).toMatchObject([{ kind: "setup", question: expect.stringMatching(/no git remote.*LFS files/) }]);
  expect(p.has("../out/pulled")).toBe(true);
});
