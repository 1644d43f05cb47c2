// SQLite on a network file system. None can be mounted here, so a preloaded library changes the type that statfs gives.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { usePostgres } from "../support/fleet.ts";
import { makeProject, needs } from "../support/project.ts";

const server = usePostgres();
const [NFS, CIFS] = ["0x6969", "0xFF534D42"];

beforeEach((context) => {
  if (process.platform !== "linux") context.skip("needs Linux");
  needs(context, "gcc");
});

/** From now on the project's own folder seems to be on a file system of this type. */
function mount(p, type) {
  const wrapperOf = (name) => `int ${name}(const char *path, struct ${name} *found) {
    int status = ((int (*)(const char *, struct ${name} *)) dlsym(RTLD_NEXT, "${name}"))(path, found);
    if (strstr(path, "${p.dir}") == path) found->f_type = ${type};
    return status;
  }`;
  const headers = ["dlfcn.h", "string.h", "sys/vfs.h"].map((name) => `#include <${name}>`);
  const input = [...headers, wrapperOf("statfs"), wrapperOf("statfs64")].join("\n");
  const library = join(p.root, "statfs.so");
  execFileSync("gcc", ["-D_GNU_SOURCE", "-shared", "-fPIC", "-xc", "-", "-o", library], { input });
  p.env.LD_PRELOAD = library;
  p.ownProcesses = true;
  return p;
}

test("no new SQLite state is made there, and both ways out work", () => {
  const p = mount(makeProject(), CIFS);
  expect(p.json("start-goal", "The objective").error).toMatchObject({
    message: expect.stringContaining("on a network file system (SMB)"),
    hint: expect.stringMatching(/connect --database.*LOOPX_ALLOW_NETWORK_DISK=1/),
  });
  expect(p.has(".loopx")).toBe(false);
  p.ok("connect", "--database", server.url);
  p.goal();

  const alone = mount(makeProject(), NFS);
  alone.env.LOOPX_ALLOW_NETWORK_DISK = "1";
  alone.goal();
});

test("state that is there already works with one warning a command, until it has been moved", () => {
  const p = makeProject().agent("touch fixed");
  p.goal("--check", "test -f fixed");
  mount(p, NFS);
  expect(JSON.parse(p.cli("--json", "doctor").stdout).checks[3]).toMatchObject({ name: "database", ok: false });
  for (const words of [["status"], ["turn", "run-once"], ["backup"], ["store", "move", "--to", server.url]]) {
    const { stdout, stderr } = p.cli("--json", ...words);
    expect(JSON.parse(stdout).error).toBeUndefined();
    expect(stderr).toMatch(/^Warning: .* is on a network file system \(NFS\).*store move.*\n$/);
  }
  expect(p.turns()).toMatchObject([{ outcome: "done" }]);
});
