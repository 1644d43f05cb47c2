// Several machines on one: each has its own home, clone and identity. They share a database and a bare remote.
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { needsPostgres, POSTGRES_FOLDER, startPostgres } from "./postgres.ts";
import { makeProject } from "./project.ts";

/** One server for a file's tests. */
export function usePostgres() {
  const server = {};
  beforeAll(async () => void (POSTGRES_FOLDER && Object.assign(server, await startPostgres())));
  beforeEach(needsPostgres);
  afterAll(() => server.remove?.());
  return server;
}

/** The first machine. Its `join()` makes another, which tells things to the same $OUT. */
export function makeFleet(url, { env = {}, files = undefined } = {}) {
  const first = makeProject(files);
  const remote = join(first.root, "shared repo.git");
  first.git("clone", "--bare", ".", remote);
  first.git("remote", "add", "origin", remote);
  Object.assign(first.env, env);
  const { name, machine } = first.ok("connect", "--database", url, "--remote", "origin");
  const clone = () => {
    const other = makeProject({}, { git: false });
    Object.assign(other.env, env, { OUT: first.out });
    other.git("clone", remote, ".");
    return Object.assign(other, { out: first.out });
  };
  return Object.assign(first, {
    remote,
    name,
    machine,
    clone,
    join(through = url) {
      const other = clone();
      return Object.assign(other, { machine: other.ok("connect", "--database", through, "--remote", remote).machine });
    },
  });
}

/** Like `p.json`, but servers in the test's own process go on answering. */
export async function jsonOf(p, ...args) {
  const child = p.background("--json", ...args);
  const exit = await child.done;
  return { ...JSON.parse(child.output), exit };
}
