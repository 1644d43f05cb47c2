import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI } from "../support/project.ts";
import { BUILDS, makeUser, SCRIPT, VERSION } from "./user.ts";

const refused = (pattern, exit = 1) => ({ stderr: expect.stringMatching(pattern), exit });

test("with no source it installs the checkout that it is in, and piped it asks for one", async () => {
  const user = makeUser();
  // The build is the checkout's own business, so this one's is ready made.
  const checkout = join(user.p.out, "a checkout");
  user.p.write({ "scripts/ready.mjs": "" }, checkout);
  await user.run("cp", [
    "-r",
    ...["dist", "package.json", "install.sh"].map((name) => join(SCRIPT, "..", name)),
    checkout,
  ]);

  expect(await user.run("bash", [], { input: readFileSync(SCRIPT), cwd: checkout })).toMatchObject(
    refused(/bash -s -- SOURCE/, 2),
  );
  const env = { PATH: `${user.home}/.local/bin:${user.p.env.PATH}` };
  const { stdout, exit } = await user.run("./install.sh", [], { cwd: checkout, env });
  expect([exit, stdout.includes("PATH=")]).toEqual([0, false]);
  expect((await user.ok("upgrade", "--dry-run")).plan[0]).toContain(checkout);
  expect(await user.ok("upgrade")).toMatchObject({ version: VERSION, changed: false });
});

test("a source that is not LoopX leaves nothing installed", async () => {
  const user = makeUser();
  const sources = {
    "no-such-thing": /There is no file or folder/,
    [user.p.dir]: /not a checkout of LoopX/,
    [`file://${user.p.out}/nothing`]: /Git could not fetch/,
    "README.md": /npm could not install/,
  };
  for (const [source, pattern] of Object.entries(sources))
    expect(await user.run("bash", [SCRIPT, source])).toMatchObject(refused(pattern));
  expect([readdirSync(join(user.root, "versions")), existsSync(user.command)]).toEqual([[], false]);
});

test("another program named loopx is never overwritten", async () => {
  const user = makeUser();
  user.p.write({ ".local/bin/loopx": "theirs" }, user.home);
  expect(await user.run("bash", [SCRIPT, BUILDS.tarball])).toMatchObject(refused(/there already.*--prefix/s));
  expect(readFileSync(user.command, "utf8")).toBe("theirs");
});

test("an old Node, an old git and a missing one are named", async () => {
  const user = makeUser();
  const install = () => user.run("bash", [SCRIPT, BUILDS.tarball]);
  const pretend = async (program, version) => {
    rmSync(join(user.p.env.PATH, program), { force: true });
    user.p.write({ "fake.sh": `#!/bin/sh\necho ${version}` }, user.p.out);
    await user.run("mv", [join(user.p.out, "fake.sh"), join(user.p.env.PATH, program)]);
  };
  rmSync(join(user.p.env.PATH, "git"));
  expect(await install()).toMatchObject(refused(/git 2.38 or newer, and found none/));
  await pretend("git", "git version 2.9.5");
  expect(await install()).toMatchObject(refused(/found git version 2.9.5/));
  await pretend("node", "v20.18.3");
  expect(await install()).toMatchObject(refused(/Node 20.19 or newer, and found v20.18.3/));
});

test("native Windows is refused, by the script and by the command", async () => {
  const user = makeUser();
  for (const OSTYPE of ["msys", "cygwin"])
    expect(await user.run("bash", [SCRIPT, BUILDS.tarball], { env: { OSTYPE } })).toMatchObject(
      refused(/native Windows.*WSL/s),
    );
  user.p.write({ "windows.cjs": 'Object.defineProperty(process, "platform", { value: "win32" });' });
  const loopx = (...args) => user.run("node", ["--require", "./windows.cjs", CLI, ...args]);
  expect(await loopx("status")).toMatchObject(refused(/native Windows.*WSL/s));
  expect(JSON.parse((await loopx("status", "--json")).stdout)).toMatchObject({
    ok: false,
    error: { code: "unavailable" },
  });
});

test("a checkout, and a package that npm installed, say how they are upgraded", async () => {
  const user = makeUser();
  expect(await user.run("node", [CLI, "upgrade"])).toMatchObject(refused(/runs from a checkout.*install\.sh/s));
  await user.run("npm", [
    "install",
    "--global",
    "--ignore-scripts",
    "--no-audit",
    "--prefix",
    join(user.home, ".local"),
    BUILDS.tarball,
  ]);
  expect(await user.run(user.command, ["upgrade"])).toMatchObject(refused(/package manager.*install\.sh/s));
});
