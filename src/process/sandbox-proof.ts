// A sandbox is trusted only after it has refused a read and a write on this machine.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { removeFolder, replaceFile } from "./files.ts";
import { platform } from "./platform/index.ts";
import { baseMounts, type Mount, type Sandbox } from "./sandbox.ts";

const TIMEOUT_MS = 10_000;

/** Each of these folders holds a file with the folder's name in it. The home folder has only its usual mount. */
const FOLDERS: { name: string; as?: Mount["as"]; called: string }[] = [
  { name: "work", as: "write", called: "its workspace" },
  { name: "shown", as: "read", called: "a read-only folder" },
  { name: "work/hidden", as: "hidden", called: "a hidden folder" },
  { name: "home", called: "the home folder" },
];

/** It uses only the shell's own commands, since PATH may hold nothing. */
const SCRIPT = `for folder; do
  (read -r text < "$folder/file" && echo "$text")
  (echo > "$folder/written")
done 2> /dev/null; exit 0`;

function faultIn(root: string, sandbox: Sandbox, env: NodeJS.ProcessEnv): string | null {
  const [home, cwd] = [join(root, "home"), join(root, "work")];
  for (const { name } of FOLDERS) replaceFile(join(root, name, "file"), `${name}\n`);
  const mounts = [
    ...baseMounts(sandbox, "", home),
    ...FOLDERS.flatMap(({ name, as }) => (as ? [{ path: join(root, name), as }] : [])),
  ];
  const command = ["/bin/sh", "-c", SCRIPT, "loopx", ...FOLDERS.map(({ name }) => join(root, name))];
  const confined = sandbox.confine(command, mounts, cwd, { PATH: env.PATH, HOME: home });
  const [program = "", ...args] = confined.words;
  const ran = spawnSync(program, args, { cwd, env: confined.env, encoding: "utf8", timeout: TIMEOUT_MS });
  confined.cleanUp();
  if (ran.status !== 0) return ran.stderr?.trim() || ran.error?.message || `exit ${ran.status ?? ran.signal}`;

  // What must work is tried too, or a sandbox that refuses everything would pass.
  const faults = FOLDERS.flatMap(({ name, as, called }) =>
    [
      { access: "read", may: as === "read" || as === "write", did: ran.stdout.split("\n").includes(name) },
      { access: "write", may: as === "write", did: existsSync(join(root, name, "written")) },
    ].flatMap(({ access, may, did }) =>
      may === did ? [] : `it ${did ? "allowed" : "refused"} a ${access} in ${called}`,
    ),
  );
  return faults[0] ?? null;
}

/** Null if the sandbox works on this machine. */
export function whyNoSandbox(env: NodeJS.ProcessEnv, sandbox = platform.sandbox): string | null {
  const missing = sandbox.whyMissing(env);
  if (missing) return missing;
  let root: string | undefined;
  try {
    root = realpathSync(mkdtempSync(join(tmpdir(), "loopx-proof-")));
    const fault = faultIn(root, sandbox, env);
    return fault && `${sandbox.name} does not work here (${fault})`;
  } catch (error) {
    return `${sandbox.name} could not be tried (${(error as Error).message})`;
  } finally {
    if (root) removeFolder(root);
  }
}
