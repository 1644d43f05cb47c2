import { execFileSync } from "node:child_process";
import { connect } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { OPERATIONS } from "../../src/app/operations.ts";
import { makeProject, needs, until } from "../support/project.ts";
import { serve } from "../support/server.ts";

async function served(...flags) {
  const p = makeProject();
  p.goal();
  return { p, ...(await serve(p, ...flags)) };
}

const refusal = (status, code) => ({
  status,
  json: { ok: false, error: { code, message: expect.any(String), hint: expect.any(String) } },
});

test("routes answer as the commands do, and the OpenAPI document has every operation", async () => {
  const { p, request } = await served();
  const preview = await request("/api/todo/add?dry_run=true", { body: { text: "Not yet" } });
  expect(preview.json).toMatchObject({ dry_run: true, events: [{ type: "todo_added" }] });
  expect((await request("/api/todo/add", { body: { text: "Now", priority: 0 } })).json.todo).toMatchObject({
    id: "t1",
    priority: 0,
  });
  const { exit: _exit, ...status } = p.ok("status");
  expect((await request("/api/status")).json).toEqual(status);
  expect((await request("/api/history?latest&limit=1")).json.events).toMatchObject([
    { type: "todo_added", actor: "owner" },
  ]);

  const { paths } = (await request("/api/openapi.json")).json;
  expect(OPERATIONS.filter(({ name }) => !paths[`/api/${name.replaceAll(" ", "/")}`]?.post)).toEqual([]);
  expect(paths["/api/todo/add"].post.requestBody.content["application/json"].schema).toMatchObject({
    required: ["text"],
    properties: { after: { type: "array", items: { type: "string" } } },
  });
});

test("previews that use git and changes that come at the same moment do not block each other", async () => {
  const { request } = await served();
  const calls = Array.from({ length: 10 }, (_, at) =>
    at % 2
      ? request("/api/todo/add", { body: { text: "x" } })
      : request("/api/goal/merge", { body: { dry_run: true } }),
  );
  expect((await Promise.all(calls)).map(({ status }) => status)).toEqual(Array(10).fill(200));
});

describe("access", () => {
  test("needs the token, or the cookie that the opening link sets", async () => {
    const { request, token, url } = await served();
    for (const path of [
      "/api/status",
      "/api/events",
      "/api/openapi.json",
      "/api/evidence/e1/content",
      `/api/status?token=${token}`,
      "/api/nothing",
    ]) {
      expect(await request(path, { token: null }), path).toMatchObject(refusal(401, "unauthorized"));
    }
    expect((await request("/api/status", { token: "wrong" })).status).toBe(401);
    expect((await request("/?token=wrong", { token: null })).headers["set-cookie"]).toBeUndefined();

    const { headers } = await request(new URL(url).search.replace("?", "/goals/g?"), { token: null });
    expect([headers.location, headers["set-cookie"][0]]).toEqual([
      "/goals/g",
      expect.stringMatching(/HttpOnly; SameSite=Strict/),
    ]);
    const cookie = headers["set-cookie"][0].split(";")[0];
    expect((await request("/api/status", { token: null, headers: { cookie } })).status).toBe(200);
    expect(
      (await request("/api/status", { token: null, headers: { cookie, "sec-fetch-site": "same-site" } })).status,
    ).toBe(401);
  });

  test("refuses a foreign Host or Origin, but for the one name that is allowed", async () => {
    const { request } = await served("--port", "0", "--allow-host", "https://Phone.example.net/");
    const statusWith = async (headers) => (await request("/api/status", { headers })).status;
    for (const headers of [
      { host: "evil.example" },
      { origin: "http://evil.example" },
      { origin: "http://127.0.0.1:1" },
      { origin: "null" },
    ]) {
      expect(await statusWith(headers)).toBe(403);
    }
    expect(await statusWith({ host: "phone.example.net", origin: "https://phone.example.net" })).toBe(200);
  });

  test("gives an agent's token an agent's authority, and none of the owner's files", async () => {
    const { p, request, agent_token: token } = await served();
    const call = (path, body) => request(`/api/${path}`, { token, body });
    expect(await call("quota/set", { max_turns: 999 })).toMatchObject(refusal(403, "forbidden"));
    expect((await call("todo/add", { text: "Mine", check: "true" })).json.todo.check_by_owner).toBe(false);
    const { workspace } = (await call("todo/claim", {})).json;
    p.write({ report: "" }, workspace);
    expect(await call("evidence/add", { file: `${p.dir}/README.md` })).toMatchObject(refusal(403, "forbidden"));
    expect((await call("evidence/add", { file: `${workspace}/report` })).status).toBe(200);
    p.refused("forbidden", "dashboard", { env: { LOOPX_TURN: "x" } });
  });

  test("keeps its token across a restart unless told not to, and moves from a busy default port", async () => {
    const { p, token, port } = await served("--allow-host", "a.example");
    const second = await serve(p, "--allow-host", "a.example");
    expect([second.token, second.port === port]).toEqual([token, false]);
    expect(p.refused("wrong_state", "dashboard", "--port", port).message).toContain("in use");
    expect((await serve(p, "--port", "0", "--new-token")).token).not.toBe(token);
    expect((await second.request("/api/status")).status).toBe(401);
    expect(await second.stop()).toBe(0);
  });
});

test("malformed, oversized and too many requests get the usual error", async () => {
  const { request, port, agent_token } = await served();
  for (const body of ["{", "[]", { text: 1 }, { text: "x", typo: 1 }, { text: "x", dry_run: "yes" }]) {
    expect(await request("/api/todo/add", { body })).toMatchObject(refusal(400, "invalid_input"));
  }
  expect(await request("/api/goal/cancel")).toMatchObject(refusal(405, "invalid_input"));
  expect(await request("/api/todo/show?todo=t9")).toMatchObject(refusal(404, "not_found"));
  expect(await request("/api/todo/add", { body: "", headers: { "content-length": 2e6 } })).toMatchObject(
    refusal(413, "too_large"),
  );
  expect(String(Buffer.concat(await connect(port, "127.0.0.1").end("NONSENSE\r\n\r\n").toArray()))).toMatch(
    /400.*"invalid_input"/s,
  );

  const flood = () => Promise.all(Array.from({ length: 100 }, () => request("/api/nothing", { token: agent_token })));
  await until(async () => (await flood()).some(({ json }) => json.error.code === "rate_limited"));
  expect((await request("/api/status")).status).toBe(200);
});

test("pages carry a strict policy, and evidence can never run as one", async () => {
  const { p, request } = await served();
  p.write({ 'x".html': "<script>alert(1)</script>" });
  const { evidence } = p.ok("evidence", "add", 'x".html');
  expect(await request(`/api/evidence/${evidence.id}/content`)).toMatchObject({
    text: "<script>alert(1)</script>",
    headers: {
      "content-type": "text/plain; charset=utf-8",
      "content-disposition": `attachment; filename="${evidence.id}-x_.html"`,
      "content-security-policy": expect.stringContaining("sandbox"),
      "x-content-type-options": "nosniff",
    },
  });
  const page = await request("/../../package.json", { token: null });
  expect([page.text, page.headers["content-security-policy"]]).toEqual([
    expect.stringContaining("<!doctype html>"),
    expect.stringMatching(/^default-src 'none'(?!.*unsafe)/),
  ]);
});

test("events come as they happen in a terminal, and resume from Last-Event-ID with no gap", async () => {
  const { p, origin, token } = await served();
  async function listen(headers) {
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    const { body } = await fetch(`${origin}/api/events`, {
      headers: { authorization: `Bearer ${token}`, ...headers },
      signal: stop.signal,
    });
    let text = "";
    (async () => {
      for await (const chunk of body) text += Buffer.from(chunk);
    })().catch(() => {});
    return () =>
      [...text.matchAll(/^data: (.*)\nid: (\d+)$/gm)].map(([, data, id]) => ({ id, text: JSON.parse(data).text }));
  }
  const heard = await listen();
  p.add("First");
  const [first] = await until(() => heard().length > 0 && heard());
  for (const text of ["Second", "Third"]) p.add(text);
  const resumed = await listen({ "last-event-id": first.id });
  await until(() => resumed().length === 2);
  expect([first, ...resumed()].map(({ text }) => text)).toEqual(["First", "Second", "Third"]);
});

test("--app opens a Chromium window with a ticket that works once, and the launcher is a valid desktop entry", async (context) => {
  needs(context, "desktop-file-validate");
  const { p, request, token, port } = await served();
  expect(p.refused("not_found", "dashboard", "--app").message).toContain("Chromium");
  p.write({ chromium: '#!/bin/sh\necho "$1" > "$OUT/opened"' }, p.env.PATH);
  execFileSync("chmod", ["+x", `${p.env.PATH}/chromium`]);
  expect(p.ok("dashboard", "--app").port).toBe(port);
  const opened = await until(() => p.told("opened").trim());
  expect([opened.startsWith(`--app=http://127.0.0.1:${port}/`), opened.includes(token)]).toEqual([true, false]);
  const open = async () => "set-cookie" in (await request(opened.slice(opened.indexOf("/?")), { token: null })).headers;
  expect([await open(), await open()]).toEqual([true, false]);

  const { path } = p.ok("dashboard", "--install-app");
  expect(execFileSync("desktop-file-validate", [path], { encoding: "utf8" })).toBe("");
});

test("an agent's token can neither lock the project by following a log, nor stop a turn, nor read the owner's token", async () => {
  const { p, request, token, agent_token } = await served();
  p.agent('echo began; echo > "$OUT/began"; await go').background("turn", "run-once");
  await until(() => p.told("began"));
  const call = (path, body) => request(`/api/${path}`, { token: agent_token, body });
  const following = call("turn/log", { turn: p.told("runs").trim(), follow: true, dry_run: true });
  expect(await call("todo/handoff", { todo: "t1", to: "owner", note: "x" })).toMatchObject(refusal(403, "forbidden"));
  p.write({ copy: token });
  expect(p.text("evidence", "show", p.ok("evidence", "add", "copy").evidence.id)).toMatch(/^\[redacted/);
  p.tell("go");
  expect((await following).json.log).toBe("began\n");
});
