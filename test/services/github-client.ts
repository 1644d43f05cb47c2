// Sets up the client for GitHub, the stand-in and a clone, for the client's own tests.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { github } from "../../src/forge/github.ts";
import { startGitHub } from "./github.ts";

export const SHOP = { owner: "acme", repo: "shop" };
export const DRAFT = {
  from: SHOP,
  branch: "loopx/fix-7",
  base: "main",
  title: "Fix the total",
  body: "Fixes #7",
  draft: false,
  commit: "0".repeat(40),
};
export const bodies = (comments) => comments.map(({ body }) => body);
export const numbered = (count) => Array.from({ length: count }, (_, index) => `Comment ${index}`);
export const faultOf = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

export async function start(options = {}) {
  const root = mkdtempSync(join(tmpdir(), "loopx-github-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const cwd = join(root, "work");
  mkdirSync(cwd);
  writeFileSync(join(root, ".gitconfig"), "[user]\nname = Owner\nemail = owner@example.com\n");
  const env = { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: "1", GIT_TERMINAL_PROMPT: "0" };
  const git = async (...args) => (await promisify(execFile)("git", args, { cwd, env })).stdout.trim();
  async function commit(text) {
    writeFileSync(join(cwd, "total.txt"), text);
    await git("add", "-A");
    await git("commit", "-m", text);
    return git("rev-parse", "HEAD");
  }
  await git("init");
  const base = await commit("five");
  const hub = await startGitHub(join(root, "hub"), { from: cwd, ...options });
  const { GITHUB_API_URL: apiUrl, GITHUB_TOKEN: token } = hub.env;
  const settings = { apiUrl, token, signal: new AbortController().signal };
  const client = (others) => github({ ...settings, ...others });
  const url = `${hub.origin}/acme/shop.git`;
  const signed = (to) => to.replace("//", `//x-access-token:${token}@`);
  const push = (to = url, branch = DRAFT.branch) => git("push", signed(to), `HEAD:refs/heads/${branch}`);
  const posts = () => hub.requests.filter(({ method, path }) => method === "POST" && path.startsWith("/api"));
  return { hub, forge: client(), client, settings, token, git, commit, base, url, signed, push, posts };
}

export async function startWithPull(options = {}) {
  const s = await start(options);
  const head = await s.commit("four");
  const from = options.canPush === false ? await s.forge.fork(SHOP) : await s.forge.repo(SHOP);
  // A new fork misses its first push.
  if (from.parent) await s.push(from.clone_url).catch(() => {});
  await s.push(from.clone_url);
  await s.forge.openPullOnce(SHOP, { ...DRAFT, from, commit: head });
  let cache = {};
  /** As a monitor does it: a new client each time, with the last one's answers as they were stored. */
  async function poll(known) {
    const forge = s.client({ cache });
    const pull = await forge.pull(SHOP, 8);
    const found = {
      pull,
      comments: await forge.pullComments(SHOP, 8, known),
      checks: await forge.failedChecks(SHOP, pull.head),
    };
    cache = JSON.parse(JSON.stringify(forge.answers()));
    return found;
  }
  return { ...s, head, poll };
}
