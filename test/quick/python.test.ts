import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { makeProject, until } from "../support/project.ts";
import { serve } from "../support/server.ts";

const PYTHON = "/usr/bin/python3";
const run = promisify(execFile);

describe.skipIf(!existsSync(PYTHON) && !process.env.CI)("the Python client, installed with pip", () => {
  let site: string;
  beforeAll(async () => {
    site = mkdtempSync(join(tmpdir(), "loopx-python-"));
    const source = join(import.meta.dirname, "../../clients/python");
    const flags = ["--isolated", "--no-index", "--no-cache-dir", "--target", site];
    await run(PYTHON, ["-m", "pip", "install", ...flags, source], { env: { PYTHONDONTWRITEBYTECODE: "1" } });
  });
  afterAll(() => rmSync(site, { recursive: true, force: true }));

  /** Runs one function of the script, which sees the standard library and the installed client alone. */
  async function python(p, name, server, env = {}) {
    const script = readFileSync(join(import.meta.dirname, "../support/python_client.py"), "utf8");
    const args = ["-S", "-c", script, name, server.url, server.agent_token];
    const options = { cwd: p.out, env: { PYTHONPATH: site, ...env }, timeout: 50_000 };
    return JSON.parse((await run(PYTHON, args, options)).stdout);
  }

  test("has a typed method for every operation, which sends every field (if not: npm run generate)", async () => {
    const p = makeProject();
    const server = await serve(p);
    const { paths } = (await server.request("/api/openapi.json")).json;
    const expected = Object.entries(paths).flatMap(([path, { post }]) => {
      if (!post) return [];
      const { properties, required } = post.requestBody.content["application/json"].schema;
      return [[post.operationId, { path, fields: Object.keys(properties).sort(), required: required.toSorted() }]];
    });
    expect(await python(p, "methods", server)).toEqual(Object.fromEntries(expected));
    expect(existsSync(join(site, "loopx_client/py.typed"))).toBe(true);
  });

  test("changes, previews, is refused and gets bytes, and uses no proxy from the environment", async () => {
    const p = makeProject();
    p.write({ "plot.png": Buffer.from([0, 255, 13, 10]) });
    const server = await serve(p);
    // The server itself stands in for the proxy, under a scheme that it does not speak.
    const proxy = `https://127.0.0.1:${server.port}`;
    expect(await python(p, "calls", server, { http_proxy: proxy, HTTP_PROXY: proxy, ALL_PROXY: proxy })).toEqual({
      preview: ["todo_added"],
      todos: [["Café", 0]],
      bytes: [0, 255, 13, 10],
      report: "csv",
      errors: [
        ["not_found", 404, expect.stringContaining("loopx todo list")],
        ["forbidden", 403, expect.any(String)],
        ["unauthorized", 401, expect.any(String)],
      ],
    });
  });

  test("gets each event once, across a restart of the server and from a number", async () => {
    const p = makeProject();
    p.goal();
    const server = await serve(p);
    const heard = python(p, "events", server);
    await Promise.race([heard, until(() => p.told("listening"))]);
    await server.stop();
    p.add("While it was down");
    await serve(p, "--port", String(server.port));
    expect(await heard).toEqual({ live: ["First", "While it was down"], resumed: "While it was down" });
  });
});
