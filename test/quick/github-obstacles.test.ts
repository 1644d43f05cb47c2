// What the client for GitHub finds out about a token before any work is paid for.
import { expect, test } from "vitest";
import { USER } from "../services/github.ts";
import { faultOf, SHOP, start } from "../services/github-client.ts";

const NONE = { fatal: null, cautions: [] };
const WORKFLOW = ".github/workflows/ci.yml";
const THROUGH_FORK = { canPush: false, token: "oauth", scopes: ["repo"] };
const obstaclesOf = async (forge) => forge.obstacles(await forge.repo(SHOP));

test.each([
  {},
  { canPush: false },
  { token: "classic", scopes: ["gist", "public_repo"] },
  { token: "classic", isPrivate: true },
  { token: "installation" },
  { token: "installation", isPrivate: true },
  THROUGH_FORK,
])("nothing is in the way of %j, and nothing is posted to find that out", async (options) => {
  const { forge, posts } = await start(options);
  expect(await obstaclesOf(forge)).toEqual(NONE);
  expect(posts()).toEqual([]);
});

test.each([
  [{}, { archived: true }, "acme/shop is archived", "unarchive"],
  [{ token: "classic", scopes: [] }, {}, "lacks the public_repo scope", "gh auth refresh -s public_repo"],
  [{ token: "oauth", scopes: ["repo:status"] }, {}, "lacks the public_repo scope", "gh auth refresh"],
  [{ canPush: false }, { allowsForks: false }, "does not allow forks", "write access"],
  [{ canPush: false, token: "fine-grained" }, {}, "a fine-grained token cannot contribute", "classic token"],
  [{ canPush: false, token: "installation" }, {}, "installation token cannot contribute", "classic token"],
  [{ token: "fine-grained" }, { canOpenPulls: false }, "may not open pull requests", "Pull requests"],
])("%j with %j is fatal", async (options, settings, message, hint) => {
  const { hub, forge } = await start(options);
  Object.assign(hub, settings);
  const { fatal } = await obstaclesOf(forge);
  expect(fatal).toEqual({ message: expect.stringContaining(message), hint: expect.stringContaining(hint) });
});

test("a private repository needs the repo scope", async () => {
  const { hub, forge } = await start({ token: "classic", isPrivate: true });
  const repo = await forge.repo(SHOP);
  hub.scopes = ["public_repo"];
  expect((await forge.obstacles(repo)).fatal.message).toContain("lacks the repo scope");
});

test("a fine-grained token is probed without opening anything, and is cautioned about checks", async () => {
  const { hub, forge } = await start({ token: "fine-grained" });
  const caution = "The token cannot read the check runs of acme/shop, so LoopX will not follow CI that fails there.";
  expect(await obstaclesOf(forge)).toEqual({ fatal: null, cautions: [caution] });
  hub.unreadable.push("statuses");
  expect((await obstaclesOf(forge)).cautions[0]).toContain("check runs or commit statuses");
  expect(hub.pulls).toEqual([]);
});

test.each(["shop", "shop-1"])("the stale fork %s is fatal exactly while its push is refused", async (forkName) => {
  const { hub, forge, git, url, push, posts } = await start(THROUGH_FORK);
  hub.forkName = forkName;
  hub.staleFork();
  await git("pull", url, "main");
  const { message, hint } = (await obstaclesOf(forge)).fatal;
  expect(message).toContain(`Your fork ${USER}/${forkName} is behind acme/shop in .github/workflows`);
  expect(hint).toBe("Sync the fork on GitHub, or run: gh auth refresh -s workflow");
  expect(posts()).toEqual([]);

  const fork = `${hub.origin}/${USER}/${forkName}.git`;
  await expect(push(fork)).rejects.toThrow("not found");
  const refusal = `(refusing to allow an OAuth App to create or update workflow \`${WORKFLOW}\` without \`workflow\` scope)`;
  await expect(push(fork)).rejects.toThrow(refusal);
  hub.scopes = ["repo", "workflow"];
  expect(await obstaclesOf(forge)).toEqual(NONE);
  await push(fork);

  // Another branch of the fork now has the same file, and GitHub accepts that.
  hub.scopes = ["repo"];
  expect(await obstaclesOf(forge)).toEqual(NONE);
  await push(fork, "another");
});

test("a fork that does not exist yet, or is behind only in other files, is not stale", async () => {
  const { hub, forge } = await start(THROUGH_FORK);
  hub.commitFile(WORKFLOW, "on: push\n");
  expect(await obstaclesOf(forge)).toEqual(NONE);
  hub.makeFork();
  hub.commitFile("total.txt", "six");
  expect(await obstaclesOf(forge)).toEqual(NONE);
});

test("a stale fork with too many branches to read is only a caution", async () => {
  const { hub, forge, git } = await start(THROUGH_FORK);
  hub.staleFork();
  for (let count = 0; count < 30; count++) await git("-C", hub.bare(USER), "branch", `old-${count}`);
  expect(await obstaclesOf(forge)).toEqual({ fatal: null, cautions: [expect.stringContaining("may refuse the push")] });
});

test.each([
  [THROUGH_FORK, /\/contents\//],
  [THROUGH_FORK, /\/branches$/],
  [THROUGH_FORK, /\/user$/],
  [{ token: "fine-grained" }, /\/(pulls|check-runs|status)$/],
])("for %j, a server without %s is no obstacle", async (options, route) => {
  const { hub, forge } = await start(options);
  hub.staleFork();
  hub.intercept = ({ path }) => (route.test(path) ? { status: 404, body: { message: "Not Found" } } : undefined);
  expect(await obstaclesOf(forge)).toEqual(NONE);
});

test("a rate limit is not mistaken for a missing permission", async () => {
  const { hub, forge } = await start({ token: "fine-grained" });
  const repo = await forge.repo(SHOP);
  hub.limit("secondary", 60);
  expect((await faultOf(forge.obstacles(repo))).fault).toBe("limited");
});
