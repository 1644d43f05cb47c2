// From a tarball and from a git URL, on the oldest Node and on the one whose own SQLite is used.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { until } from "../support/project.ts";
import { BUILDS, makeUser, SCRIPT } from "./user.ts";

/** LOOPX_TEST_NODES lists more folders that have node and npm, as PATH would. */
function nodeFolder(context, major) {
  const folders = [dirname(process.execPath), ...(process.env.LOOPX_TEST_NODES?.split(":") ?? [])];
  const found = folders.find((folder) =>
    String(execFileSync(join(folder, "node"), ["--version"])).startsWith(`v${major}.`),
  );
  if (!found && process.env.CI) throw new Error(`CI needs Node ${major}`);
  if (!found) context.skip(`needs Node ${major}, in a folder that LOOPX_TEST_NODES names`);
  return found;
}

/** The hash of each file that the build made for this installation. */
function builtFiles(root) {
  const dist = join(root, "current/dist");
  const names = readdirSync(dist, { recursive: true }).filter((name) => /\.([cm]?[jt]s|css|html)$/.test(name));
  expect(names).toContain("types/index.d.ts");
  const hashOf = (name) =>
    createHash("sha256")
      .update(readFileSync(join(dist, name)))
      .digest("hex");
  return Object.fromEntries(names.map((name) => [name, hashOf(name)]));
}

for (const major of [20, 24]) {
  for (const [kind, source] of Object.entries({ "a tarball": BUILDS.tarball, "a git URL": BUILDS.gitUrl })) {
    test(`from ${kind}, on Node ${major}, it runs the demo and serves the Workspace`, {
      timeout: 300_000,
    }, async (context) => {
      const user = makeUser(nodeFolder(context, major));
      const installed = await user.run("bash", ["-s", "--", source], { input: readFileSync(SCRIPT, "utf8") });
      expect(installed).toMatchObject({ stderr: "", exit: 0 });
      expect(installed.stdout).toMatch(new RegExp(`export PATH=.*loopx doctor.*node +v${major}\\.`, "s"));
      // A git URL is built with fewer packages at hand, which must change nothing.
      if (source === BUILDS.gitUrl) expect(builtFiles(user.root)).toEqual(builtFiles(join(BUILDS.prefix, "lib/loopx")));

      const { goal, project } = await user.ok("demo");
      expect(goal.status).toBe("done");

      const server = user.start(user.command, ["dashboard", "--port", "0", "--json", "--project", project]);
      const { port, token } = JSON.parse(await until(() => server.said.stdout.endsWith("\n") && server.said.stdout));
      const get = (path) => fetch(`http://127.0.0.1:${port}${path}`, { headers: { authorization: `Bearer ${token}` } });
      expect(await (await get("/")).text()).toContain("main.js");
      expect((await get("/main.js")).headers.get("content-type")).toContain("javascript");
      expect((await (await get("/api/status")).json()).goals).toMatchObject([{ id: "receipt", state: "done" }]);
      server.child.kill("SIGTERM");
      expect((await server.done).stderr).toBe("");
    });
  }
}
