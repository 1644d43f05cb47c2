// Puts the stand-in on a scratch project's PATH, as `docker`.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { shellWord } from "../../src/kernel/text.ts";

export function standIn(p: { root: string; env: { PATH: string } }, manner: string, name = "docker") {
  const [state, program] = [join(p.root, "engine"), join(p.env.PATH, name)];
  const plugin = name === "docker" ? ["compose"] : [];
  const words = ["/bin/sh", join(import.meta.dirname, "docker.sh"), state, manner];
  mkdirSync(join(state, "projects"), { recursive: true });
  writeFileSync(program, `#!/bin/sh\nexec ${words.map(shellWord).join(" ")} ${plugin[0] ? "" : "compose"} "$@"\n`, {
    mode: 0o755,
  });
  const projects = () => readdirSync(join(state, "projects"));
  onTestFinished(() => {
    for (const project of projects())
      execFileSync(program, [...plugin, "--project-name", project, "down"], { env: p.env });
  });
  return { projects, calls: () => readFileSync(join(state, "calls"), "utf8") };
}
