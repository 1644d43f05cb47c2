import { describe, expect, test } from "vitest";
import { loopback } from "../services/loopback.ts";
import { event, extension, gate, hugeGate, report, todos } from "../services/program.ts";
import { signingSecret, startWebhook } from "../services/webhook.ts";

async function setUp(shape, env = {}) {
  const service = await startWebhook(shape);
  return { service, webhook: extension("webhook", { ...service, env: { ...service.env, ...env } }) };
}

const LOUD = [
  "<!channel> <!here> <@U123> <@&42> @everyone @here",
  "<https://example.test|click> [click](https://example.test) \\[a](b) https://example.test/\\<@42>",
  "# Big\n> quote ||hidden|| `code` **bold**",
].join("\n");

describe("as signed JSON", () => {
  test("events and reports arrive in order, pass the makers' check, and count once however often sent", async () => {
    const { service, webhook } = await setUp("json");
    expect(await webhook.deliver(gate("k1", { text: "Ünï 😀" }), todos("k2", []), report("k3"))).toEqual({ ok: true });
    expect(await webhook.deliver(report("k3"))).toEqual({ ok: true });
    const data = { project: "shop", truncated: false };
    const timestamp = "2030-01-02T03:04:05.000Z";
    expect(service.messages).toEqual([
      {
        type: "gate_opened",
        timestamp,
        data: { ...data, title: "Title of k1", text: "Ünï 😀", goal_id: "receipt", gate: gate("k1").gate },
      },
      {
        type: "report",
        timestamp,
        data: { ...data, title: "Title of k3", text: "Text of k3", markdown: "# Report k3\n" },
      },
    ]);
    expect(service.requests.map(({ headers }) => headers["webhook-id"])).toEqual(["k1", "k3", "k3"]);
  });

  test("a wrong secret is refused, and two secrets let the receiver hold either", async () => {
    const { service, webhook } = await setUp("json", { LOOPX_WEBHOOK_SECRET: signingSecret("second") });
    expect(await webhook.deliver(event("k1"))).toEqual({
      ok: false,
      delivered: 0,
      error: expect.stringContaining("401"),
    });
    const env = { ...service.env, LOOPX_WEBHOOK_SECRET: `${signingSecret("second")} ${service.secret}` };
    expect(await extension("webhook", { env }).deliver(event("k1"))).toEqual({ ok: true });
  });

  test("a long report is cut, and says so", async () => {
    const { service, webhook } = await setUp("json");
    expect(await webhook.deliver(report("k1", { markdown: "line\n".repeat(50_000) }))).toEqual({ ok: true });
    expect(service.messages[0].data).toMatchObject({
      truncated: true,
      text: "Text of k1",
      markdown: expect.stringMatching(/…$/),
    });
  });

  test("a failure stops the call, and says how far it got and how long to wait", async () => {
    const { service, webhook } = await setUp("json");
    service.intercept = ({ headers }) =>
      headers["webhook-id"] === "k2" ? { status: 503, headers: { "retry-after": "7" } } : undefined;
    const answer = await webhook.deliver(event("k1"), event("k2"), event("k3"));
    expect(answer).toMatchObject({ ok: false, delivered: 1, retry_after_ms: 7000 });
    expect(service.requests).toHaveLength(2);
  });

  test("no message is started after 40 seconds", async () => {
    const service = await startWebhook("json");
    const slowNetwork = `let now = 0; performance.now = () => now; const send = fetch;
      globalThis.fetch = (...all) => { now += 14_000; return send(...all); };`;
    const node = ["--import", `data:text/javascript,${encodeURIComponent(slowNetwork)}`];
    const answer = await extension("webhook", { ...service, node }).deliver(
      ...["a", "b", "c", "d"].map((k) => event(k)),
    );
    expect(answer).toMatchObject({ ok: false, delivered: 3 });
    expect(service.messages).toHaveLength(3);
  });
});

test.each(["json", "slack", "discord", "ntfy"])("%s takes a message of any size", async (shape) => {
  const { service, webhook } = await setUp(shape);
  expect(await webhook.deliver(hugeGate("k1"))).toEqual({ ok: true });
  const shown = JSON.stringify(service.messages);
  for (const part of ["…", "A ", "B ", "option 1"]) expect(shown).toContain(part);
  expect(shown).not.toMatch(/\uFFFD|\\ud83d/);
});

test.each(["slack", "discord", "ntfy"])("in %s, an agent's text mentions no one and is no markup", async (shape) => {
  const { service, webhook } = await setUp(shape);
  const loud = gate("k1", {
    title: LOUD.replaceAll("\n", " "),
    text: LOUD,
    question: `Q ${LOUD}`,
    options: ["<!all>"],
  });
  expect(await webhook.deliver(loud)).toEqual({ ok: true });
  expect(JSON.stringify(service.messages)).toContain("hidden");
  expect(service.markup).toEqual([]);
});

test.each(["slack", "discord", "ntfy"])("an HTTP 200 that is not from %s is no delivery", async (shape) => {
  const { service, webhook } = await setUp(shape);
  service.intercept = () => ({ body: { ok: false, error: "invalid_auth" } });
  const answer = await webhook.deliver(event("k1"));
  expect(answer).toEqual({ ok: false, delivered: 0, error: expect.stringContaining("invalid_auth") });
});

test("Slack gets one message a second, and no empty block", async () => {
  const { service, webhook } = await setUp("slack");
  expect(await webhook.deliver(event("k1", { text: "" }), gate("k2"))).toEqual({ ok: true });
  expect(service.messages.map(({ blocks }) => blocks.map(({ text, elements }) => (text ?? elements[0]).text))).toEqual([
    ["Title of k1", "LoopX · shop"],
    ["Title of k2", "Which currency?", "Text of k2", "Options: dollars, euros", "LoopX · shop"],
  ]);
});

test("Discord is told to allow no mention, keeps the address's thread, and gets five in two seconds at most", async () => {
  const service = await startWebhook("discord");
  const env = { LOOPX_WEBHOOK_URL: `${service.env.LOOPX_WEBHOOK_URL}?thread_id=77` };
  const six = [..."abcdef"].map((key) => event(key));
  expect(await extension("webhook", { ...service, env }).deliver(...six)).toEqual({ ok: true });
  expect(service.requests[0].query).toEqual({ thread_id: "77", wait: "true" });
  const content = "**Title of a**\nText of a\n-# LoopX · shop";
  expect(service.messages[0]).toEqual({ content, allowed_mentions: { parse: [] }, flags: 4 });
});

test("ntfy shows a title in any script, raises a gate, and replaces a repeat", async () => {
  const { service, webhook } = await setUp("ntfy");
  const asked = gate("k1", { title: "请决定 😀", text: "Which currency? dollars or euros" });
  expect(await webhook.deliver(asked, event("k2"), asked)).toEqual({ ok: true });
  expect(service.messages).toEqual([
    { id: "k1", title: "shop: 请决定 😀", text: asked.text, priority: "high" },
    { id: "k2", title: "shop: Title of k2", text: "Text of k2", priority: "default" },
  ]);
});

test("when ntfy's burst is spent, the rest waits", async () => {
  const { webhook } = await setUp("ntfy");
  const fifty = Array.from({ length: 50 }, (_, index) => event(`k${index}`));
  expect(await webhook.deliver(...fifty)).toEqual({ ok: true });
  expect(await webhook.deliver(...fifty)).toMatchObject({ ok: false, delivered: 10, retry_after_ms: 5000 });
});

describe("credentials", () => {
  test("do not follow a redirect", async () => {
    const { service, webhook } = await setUp("ntfy");
    const elsewhere = await loopback(() => ({}));
    service.intercept = () => ({ status: 307, headers: { location: elsewhere.origin } });
    expect(await webhook.deliver(event("k1"))).toMatchObject({ ok: false, error: expect.stringContaining("redirect") });
    expect(elsewhere.requests).toEqual([]);
  });

  test("are in no error, even if the service quotes them or is down", async () => {
    const { service, webhook } = await setUp("ntfy");
    service.intercept = ({ path, headers }) => ({ status: 404, body: `No ${path} for ${headers.authorization}` });
    expect((await webhook.deliver(event("k1"))).error).toMatch(/: No \[redacted\] for Bearer \[redacted\]$/);
    service.close();
    expect((await webhook.deliver(event("k1"))).error).toBe("ntfy could not be reached (ECONNREFUSED).");
  });

  test.each([
    ["LOOPX_WEBHOOK_URL", () => "hooks/private-words"],
    ["LOOPX_WEBHOOK_URL", (origin) => origin.replace("//", `//${["me", "private-words"].join(":")}@`)],
    ["LOOPX_WEBHOOK_SECRET", () => "private-words!"],
  ])("a malformed %s is named, not shown", async (name, value) => {
    const service = await startWebhook("json");
    const env = { ...service.env, [name]: value(service.origin) };
    const { error } = await extension("webhook", { env }).deliver(event("k1"));
    expect(error).toContain(`${name} must be`);
    expect(error).not.toContain("private-words");
    expect(service.requests).toEqual([]);
  });
});

test("another version of the API, and a call that it does not provide, are refused", async () => {
  const { webhook } = await setUp("json");
  expect((await webhook.call({ api: 2, call: "deliver", messages: [] })).error).toContain("API version 1");
  expect((await webhook.context("Anything")).error).toContain("no context call");
});
