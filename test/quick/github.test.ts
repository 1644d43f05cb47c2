// The client for GitHub, against a stand-in that keeps real repositories.
import { createRequire } from "node:module";
import { inspect } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { USER } from "../services/github.ts";
import { bodies, DRAFT, faultOf, numbered, SHOP, start, startWithPull } from "../services/github-client.ts";
import { loopback } from "../services/loopback.ts";

test("the bundle works by itself", async () => {
  const { settings } = await start();
  const { github } = createRequire(import.meta.url)("#github");
  expect(await github({ ...settings, apiUrl: `${settings.apiUrl}/` }).user()).toBe(USER);
});

test("an issue comes with every page of its comments, by the Link header", async () => {
  const { hub, forge } = await start();
  hub.issue.comments = numbered(7);
  const issue = await forge.issue(SHOP, 7);
  expect(issue).toMatchObject({ title: hub.issue.title, author: "sam", is_open: true, is_pull_request: false });
  expect(bodies(issue.comments)).toEqual(numbered(7));
  expect(hub.requests.at(-1).path).toBe("/api/v3/repositories/1/issues/7/comments");
});

test("no more than 1,000 comments are read", async () => {
  const { hub, forge } = await start();
  Object.assign(hub, { pageSize: 100 }).issue.comments = numbered(1200);
  expect((await forge.issue(SHOP, 7)).comments).toHaveLength(1000);
  expect(hub.used).toBe(11);
});

test("a missing body is empty, and a deleted user is a ghost who maintains nothing", async () => {
  const { hub, forge } = await start();
  const comments = [{ body: null, author: null, association: "MEMBER" }];
  Object.assign(hub.issue, { body: null, author: null, state: "closed", comments });
  const gone = { body: "", author: "ghost" };
  expect(await forge.issue(SHOP, 7)).toMatchObject({
    ...gone,
    is_open: false,
    comments: [{ ...gone, by_maintainer: false }],
  });
});

test("only a person who is an owner, a member or a collaborator is a maintainer", async () => {
  const { hub, forge } = await start();
  const people = ["OWNER", "MEMBER", "COLLABORATOR", "CONTRIBUTOR", "NONE"].map((association) => ({ association }));
  hub.issue.comments = [...people, { author: "lint[bot]", association: "MEMBER" }];
  const { comments } = await forge.issue(SHOP, 7);
  expect(comments.map((each) => each.by_maintainer)).toEqual([true, true, true, false, false, false]);
});

test("a pull request that is read as an issue says what it is", async () => {
  const { forge } = await startWithPull();
  expect((await forge.issue(SHOP, 8)).is_pull_request).toBe(true);
});

test("a poll that finds nothing new costs none of the rate limit", async () => {
  const { hub, poll } = await startWithPull();
  for (const body of numbered(6)) hub.comment(body);
  hub.failCheck("unit", "1 failed", { annotations: [{ path: "a.js", start_line: 1, message: "no" }] });
  await poll();
  const [before, used] = [await poll(), hub.used];
  expect(await poll()).toEqual(before);
  expect(hub.used).toBe(used);
});

test("a comment is found though the full page before it has not changed", async () => {
  const { hub, poll } = await startWithPull();
  for (const [index, body] of numbered(7).entries()) {
    hub.comment(body);
    expect(bodies((await poll()).comments)).toEqual(numbered(index + 1));
  }
});

test("the answers hold only what this client used, and only the fields that it needs", async () => {
  const { forge, client, settings } = await start();
  await forge.issue(SHOP, 7);
  await forge.repo(SHOP);
  const next = client({ cache: forge.answers() });
  const data = await next.repo(SHOP);
  expect(next.answers()).toEqual({
    [`${settings.apiUrl}/repos/acme/shop`]: { etag: expect.any(String), data, version: expect.any(Number) },
  });
});

test("an answer that an older release cached is read again, since it lacks fields", async () => {
  const { forge, client } = await start();
  const repo = await forge.repo(SHOP);
  const [[url, { etag }]] = Object.entries(forge.answers());
  expect(await client({ cache: { [url]: { etag, data: SHOP } } }).repo(SHOP)).toEqual(repo);
});

test("a repository says what it allows, and a server that does not say forbids nothing", async () => {
  const { hub, client } = await start({ isPrivate: true });
  Object.assign(hub, { archived: true, allowsForks: false, parent: "origin/store" });
  const parent = { owner: "origin", repo: "store" };
  expect(await client().repo(SHOP)).toMatchObject({ is_private: true, is_archived: true, allows_forks: false, parent });
  hub.intercept = () => ({ body: { name: "shop", owner: { login: "acme" } } });
  expect(await client().repo(SHOP)).toMatchObject({
    is_private: false,
    is_archived: false,
    allows_forks: true,
    parent: null,
  });
});

test.each([403, 429])("a rate limit with status %i says how long to wait, and is not tried again", async (status) => {
  const { hub, forge } = await start();
  const waitMs = async (kind, seconds) => {
    hub.limit(kind, seconds, status);
    const error = await faultOf(forge.user());
    expect(error.fault).toBe("limited");
    return error.retryAfterMs;
  };
  expect((await waitMs("primary", 1800)) / 60_000).toBeCloseTo(30, 0);
  expect((await waitMs("secondary", 600)) / 60_000).toBeCloseTo(10, 0);
  expect(await waitMs("secondary")).toBe(60_000);
  expect(hub.requests).toHaveLength(3);
  hub.lift();
  expect(await forge.user()).toBe(USER);
});

test("the wait for a reset goes by GitHub's clock", async () => {
  const { hub, forge } = await start();
  const headers = { date: new Date(1e12).toUTCString(), "x-ratelimit-remaining": 0, "x-ratelimit-reset": 1e9 + 90 };
  hub.intercept = () => ({ status: 403, headers, body: {} });
  expect((await faultOf(forge.user())).retryAfterMs).toBe(90_000);
});

test("a private repository that the token cannot see is not found, and the message says it may be private", async () => {
  const { hub, forge } = await start({ isPrivate: true });
  expect(await forge.repo(SHOP)).toMatchObject({ ...SHOP, default_branch: "main", can_push: true });
  hub.canSee = false;
  const message = "GitHub has no acme/shop/issues/7, or it is private and the token cannot see it.";
  expect(await faultOf(forge.issue(SHOP, 7))).toMatchObject({ fault: "not_found", message, retryAfterMs: null });
});

test.each(["stale-value", "broken\nvalue", ""])("the token %j is unauthorized, and is not shown", async (token) => {
  const error = await faultOf((await start()).client({ token }).user());
  expect(error.fault).toBe("unauthorized");
  expect(inspect(error)).not.toMatch(/stale-|broken/);
});

test.each([
  [{ status: 502, body: "<html>Bad gateway</html>" }, "unreachable"],
  [{ status: 200, body: "<html>Sign in</html>" }, "unreachable"],
  [{ status: 200, body: { other: "service" } }, "unreachable"],
  [{ status: 410, body: { message: "This was deleted" } }, "not_found"],
  [{ status: 403, body: { message: "Resource protected by SAML enforcement." } }, "refused"],
  [{ status: 301, headers: { location: "/api/v3/again" } }, "refused"],
])("the answer %j is %s", async (answer, fault) => {
  const { hub, forge } = await start();
  hub.intercept = () => answer;
  expect(await faultOf(forge.repo(SHOP))).toMatchObject({ fault, message: expect.stringMatching(/^[^<\n]+[^.]\.$/) });
});

test("a fault never holds the token, even where the server repeats it", async () => {
  const { hub, forge, token } = await start();
  hub.intercept = ({ headers }) => ({ status: 400, body: { message: `Bad header:\n${headers.authorization}` } });
  const error = await faultOf(forge.user());
  expect(error.message).toBe("GitHub refused the request for user: Bad header: Bearer [token].");
  expect(inspect(error, { depth: null, showHidden: true })).not.toContain(token);
});

test("an address that is no URL is refused", async () => {
  expect((await faultOf((await start()).client({ apiUrl: "github" }).user())).fault).toBe("refused");
});

test("a request ends when its caller stops, after 30 s, or when the connection drops", async () => {
  const { hub, forge, client } = await start();
  const hangAfter = (act) => {
    hub.intercept = () => new Promise(() => act());
  };
  const [caller, timer] = [new AbortController(), new AbortController()];
  hangAfter(() => caller.abort());
  expect(await faultOf(client({ signal: caller.signal }).user())).toMatchObject({ fault: "unreachable" });

  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(timer.signal);
  onTestFinished(() => timeout.mockRestore());
  hangAfter(() => timer.abort());
  expect((await faultOf(forge.user())).message).toBe("GitHub did not answer within 30 s.");
  expect(timeout).toHaveBeenCalledWith(30_000);

  hangAfter(hub.stop);
  expect((await faultOf(forge.user())).message).toContain(`GitHub cannot be reached at ${hub.origin}`);
});

test("neither a redirect nor a Link takes a request to another origin", async () => {
  const { hub, forge } = await start();
  const other = await loopback(() => ({ body: [] }));
  hub.intercept = () => ({ status: 302, headers: { location: `${other.origin}/user` } });
  expect((await faultOf(forge.user())).fault).toBe("refused");
  hub.issue.comments = numbered(4);
  hub.intercept = (_, proceed) => ({ ...proceed(), headers: { link: `<${other.origin}/more>; rel="next"` } });
  expect((await faultOf(forge.issue(SHOP, 7))).fault).toBe("refused");
  expect(other.requests).toEqual([]);
});

test("a moved repository gives its new name, and can still be read and written by the old", async () => {
  const { hub, forge } = await startWithPull();
  hub.rename("store");
  expect(await forge.repo(SHOP)).toMatchObject({ repo: "store", clone_url: `${hub.origin}/acme/store.git` });
  await forge.reply(SHOP, 8, null, "Still here");
  expect(bodies(await forge.pullComments(SHOP, 8))).toEqual(["Still here"]);
});

test("a user who may not push goes through a fork, which may be renamed and is late", async () => {
  const { hub, forge, commit, push } = await start({ canPush: false });
  const head = await commit("four");
  const repo = await forge.repo(SHOP);
  expect(repo.can_push).toBe(false);
  await expect(push()).rejects.toThrow("denied");
  hub.forkName = "shop-1";
  const fork = await forge.fork(repo);
  expect(fork).toMatchObject({ owner: USER, repo: "shop-1", can_push: true });
  expect(hub.requests.at(-1).text).toBe("");
  await expect(push(fork.clone_url)).rejects.toThrow("not found");
  await push(fork.clone_url);
  expect(await forge.fork(SHOP)).toEqual(fork);
  await forge.openPullOnce(repo, { ...DRAFT, from: fork });
  expect(hub.pulls).toMatchObject([
    { title: DRAFT.title, body: DRAFT.body, head: `${USER}:loopx/fix-7`, base: "main" },
  ]);
  expect((await forge.pull(SHOP, 8)).head).toBe(head);
});

test.each([false, true])("git needs the token to push, and to read if private is %s", async (isPrivate) => {
  const { git, url, signed } = await start({ isPrivate });
  await expect(git("push", url, "HEAD:refs/heads/other")).rejects.toThrow("Username");
  if (isPrivate) await expect(git("ls-remote", url)).rejects.toThrow("Username");
  await git("clone", isPrivate ? signed(url) : url, "copy");
  expect(await git("-C", "copy", "show", "main:total.txt")).toBe("five");
});

test("a branch gets one pull request for a commit, even once that is closed", async () => {
  const { hub, forge, posts, head } = await startWithPull();
  const pull = { number: 8, url: `${hub.origin}/acme/shop/pull/8` };
  expect(await forge.openPullOnce(SHOP, DRAFT)).toEqual(pull);
  expect(await forge.openPullOf(SHOP, DRAFT)).toEqual({ ...pull, base: "main" });
  hub.close();
  expect(await forge.openPullOnce(SHOP, { ...DRAFT, commit: head })).toEqual(pull);
  expect(await forge.openPullOf(SHOP, DRAFT)).toBeNull();
  expect(posts()).toHaveLength(1);
});

test.each(["close", "merge"])("after a %s, new work on the same branch gets a new pull request", async (end) => {
  const { hub, forge, commit, push } = await startWithPull();
  hub[end]();
  const head = await commit("four again");
  await push();
  expect((await forge.openPullOnce(SHOP, { ...DRAFT, commit: head, draft: true })).number).toBe(9);
  expect(hub.pulls.map(({ draft }) => draft)).toEqual([false, true]);
  hub.comment("On the latest");
  expect(bodies(await forge.pullComments(SHOP, 9))).toEqual(["On the latest"]);
});

test("where drafts are not supported, a draft is refused and not opened for review instead", async () => {
  const { hub, forge, commit, push } = await start();
  hub.allowsDrafts = false;
  await commit("four");
  await push();
  expect((await faultOf(forge.openPullOnce(SHOP, { ...DRAFT, draft: true }))).message).toContain("not supported");
  expect(hub.pulls).toEqual([]);
});

test.each([false, true])("the merge commit is known only once merged, with squash %s", async (squash) => {
  const { hub, poll, git, base, head } = await startWithPull();
  expect((await poll()).pull.merge_commit).toBeNull();
  hub.merge({ squash });
  const commits = [(await poll()).pull.merge_commit, base, ...(squash ? [] : [head])];
  expect(await git("-C", hub.bare(), "log", "-1", "--format=%H %P", "main")).toBe(commits.join(" "));
});

test("a protected branch refuses a push, and stays where it was", async () => {
  const { hub, git, commit, push, url, base } = await start();
  hub.protectedBranches = ["main"];
  await commit("four");
  await expect(push(url, "main")).rejects.toThrow(
    /remote: error: GH006: .*refs\/heads\/main.*\(protected branch hook declined\)/s,
  );
  expect(await git("-C", hub.bare(), "rev-parse", "main")).toBe(base);
  await push();
});

test("a 422 for a pull request that has just appeared gives that pull request", async () => {
  const { hub, forge, commit, push } = await start();
  await commit("four");
  await push();
  hub.intercept = ({ method }, proceed) => void (method === "POST" && proceed());
  expect((await forge.openPullOnce(SHOP, DRAFT)).number).toBe(8);
  expect(hub.pulls).toHaveLength(1);
});

test("a branch that is not pushed is refused, and never given another's pull request", async () => {
  const { hub, forge } = await startWithPull();
  hub.intercept = ({ query }) => void delete query.head;
  const error = await faultOf(forge.openPullOnce(SHOP, { ...DRAFT, branch: "other" }));
  expect(error).toMatchObject({ fault: "refused", message: expect.stringContaining("head: invalid") });
});

test("a conflict is reported only once GitHub has worked it out", async () => {
  const { poll, git, commit, push, base, url, head } = await startWithPull();
  await poll();
  expect((await poll()).pull).toMatchObject({ state: "open", head, conflicts: false });
  await git("checkout", base);
  await commit("three");
  await push(url, "main");
  expect((await poll()).pull.conflicts).toBe(false);
  expect((await poll()).pull.conflicts).toBe(true);
});

test("a merge is told apart from a close", async () => {
  const { hub, poll, git } = await startWithPull();
  for (const [act, state] of Object.entries({ close: "closed", reopen: "open", merge: "merged" })) {
    hub[act]();
    expect((await poll()).pull.state).toBe(state);
  }
  expect(await git("-C", hub.bare("acme"), "show", "main:total.txt")).toBe("four");
});

test("comments of all kinds come oldest first, without wordless reviews or pending ones", async () => {
  const { hub, forge } = await startWithPull();
  hub.review("First");
  const { id } = hub.comment("Second", { path: "total.txt", line: 4 });
  hub.review("", { state: "COMMENTED" });
  hub.comment("Unsent", { path: "total.txt", review: hub.review("Unsent", { state: "PENDING" }).id });
  hub.comment("Third");
  // As GitHub shows it once a push has changed that line.
  hub.comment("Fourth", { path: "total.txt", line: 4, inReplyTo: id }).line = null;
  const comments = await forge.pullComments(SHOP, 8);
  const thread = { place: "total.txt:4", id };
  expect(bodies(comments)).toEqual(["First", "Second", "Third", "Fourth"]);
  expect(comments.map((each) => each.thread)).toEqual([null, thread, null, thread]);
  expect(new Set(comments.map(({ key }) => key)).size).toBe(4);
});

test("a reply goes to its thread or to the conversation, and is never sent twice", async () => {
  const { hub, forge } = await startWithPull();
  const { id } = hub.comment("Why?", { path: "total.txt" });
  await forge.reply(SHOP, 8, id, "Because");
  hub.intercept = (_, proceed) => proceed() && { status: 502 };
  expect((await faultOf(forge.reply(SHOP, 8, null, "Done"))).fault).toBe("unreachable");
  expect(hub.replies).toEqual([
    { number: 8, threadId: id, body: "Because" },
    { number: 8, threadId: null, body: "Done" },
  ]);
});

test("only the latest failures of the commit count, each with what it reported", async () => {
  const { hub, poll, commit, push } = await startWithPull();
  hub.failCheck("flaky");
  for (const conclusion of ["success", "cancelled", "skipped"]) hub.failCheck(conclusion, null, { conclusion });
  hub.failCheck("flaky", null, { conclusion: "success" });
  hub.failCheck("unit", "1 failed", {
    title: "Tests",
    annotations: [{ path: "a.js", start_line: 3, message: "Not 4" }],
  });
  hub.failCheck("slow", "x".repeat(60_000), { conclusion: "timed_out" });
  hub.failStatus("deploy", { state: "error", description: "No room" });
  hub.failStatus("later", { state: "pending" });
  expect((await poll()).checks).toEqual([
    { name: "unit", url: expect.stringContaining("/runs/"), output: "Tests\n1 failed\na.js:3: Not 4", job_id: 6 },
    { name: "slow", url: expect.any(String), output: "x".repeat(4000), job_id: 7 },
    { name: "deploy", url: null, output: "No room", job_id: null },
  ]);
  await commit("four again");
  await push();
  expect((await poll()).checks).toEqual([]);
});

test("a token that may read one kind of check gets that kind, and one that may read neither is refused", async () => {
  const { hub, forge, head } = await startWithPull();
  hub.failCheck("unit");
  hub.failStatus("deploy");
  const without = (...kinds) => Object.assign(hub, { unreadable: kinds }) && forge.failedChecks(SHOP, head);
  expect(await without("runs")).toMatchObject([{ name: "deploy" }]);
  expect(await without("statuses")).toMatchObject([{ name: "unit" }]);
  expect((await faultOf(without("runs", "statuses"))).fault).toBe("refused");
});
