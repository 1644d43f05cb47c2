import { cpSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BOT, botSignature, OWNER, startLark } from "../services/lark.ts";
import { loopback } from "../services/loopback.ts";
import { builtFolder, event, extension, gate, hugeGate, report, todos } from "../services/program.ts";
import { until } from "../support/project.ts";

async function setUp({ as = "app", settings, env } = {}) {
  const lark = await startLark();
  const usual = as === "bot" ? lark.bot : lark;
  const options = { settings: { ...usual.settings, ...settings }, env: { ...usual.env, ...env } };
  return { lark, program: extension("lark", options) };
}

const LOUD = '<at id=all></at> <at user_id="all">all</at> @_all [click](https://example.test) <b>1 < 2</b>';
const failure = (words, more) => ({ ok: false, error: expect.stringContaining(words), ...more });
const signIns = (lark) => lark.requests.filter(({ path }) => path.includes("/auth/")).length;

describe.each(["app", "bot"])("cards from the %s", (as) => {
  test("a gate's card says how to decide it, and a report's has its summary", async () => {
    const { lark, program } = await setUp({ as });
    expect(await program.deliver(gate("k1"), report("k2"))).toEqual({ ok: true });
    const [asked, reported] = lark.messages.map(({ text }) => text);
    expect(asked).toMatch(/^Title of k1\nWhich currency\?\nText of k1\nOptions: dollars, euros\n.*gate approve g3/s);
    expect(asked.includes("reply to this card")).toBe(as === "app");
    expect(reported).toBe("Title of k2\nText of k2\nLoopX · shop");
  });

  test("an agent's text mentions no one and is no markup", async () => {
    const { lark, program } = await setUp({ as });
    const loud = gate("k1", { title: LOUD, text: LOUD, question: `Q ${LOUD}`, options: ["<at id=ou_x></at>"] });
    expect(await program.deliver(loud)).toEqual({ ok: true });
    expect(lark.messages[0].text).toContain("1 < 2");
    expect(lark.markup).toEqual([]);
  });

  test("a huge gate is cut, and still says how to decide it", async () => {
    const { lark, program } = await setUp({ as });
    expect(await program.deliver(hugeGate("k1"))).toEqual({ ok: true });
    expect(lark.messages[0].text).toMatch(/Options: option 0.*…\n.*loopx gate approve g3/s);
  });
});

describe("the custom bot", () => {
  test("the server's check of a signature agrees with the known vector", () => {
    expect(botSignature(1599360473, "demo")).toBe("l1N0gAcBjdwBvGm1xMjOF0XSyaLRpR7tuO5dHfhAYc8=");
  });

  test("a wrong secret fails, though the answer is HTTP 200; todos have no place, and pass", async () => {
    const { program } = await setUp({ as: "bot", env: { LARK_BOT_SECRET: "another" } });
    expect(await program.deliver(todos("k0", []), event("k1"))).toEqual(failure("19021", { delivered: 1 }));
  });

  test("being throttled asks for a wait", async () => {
    const { lark, program } = await setUp({ as: "bot" });
    lark.intercept = () => ({ body: { code: 11232, msg: "frequency limited" } });
    expect(await program.deliver(event("k1"))).toEqual(failure("11232", { delivered: 0, retry_after_ms: 30_000 }));
  });
});

describe("the app", () => {
  test("keeps to five cards a second on one token, shows a repeated key once, and stores no token", async () => {
    const { lark, program } = await setUp();
    expect(await program.deliver(...[..."abcdea"].map((key) => event(key)))).toEqual({ ok: true });
    expect(lark.messages.map(({ card }) => card.header.title.content.at(-1))).toEqual([..."abcde"]);
    expect([signIns(lark), readdirSync(program.data)]).toEqual([1, []]);
  });

  test("renews a token that Lark has ended, and one that is about to end", async () => {
    const { lark, program } = await setUp();
    lark.intercept = async ({ json }, proceed) => {
      const answer = await proceed();
      if (json.uuid === "k1") lark.expireTokens();
      return answer;
    };
    expect(await program.deliver(event("k1"), event("k2"))).toEqual({ ok: true });
    expect([lark.messages.length, signIns(lark)]).toEqual([2, 2]);
    lark.tokenSeconds = 30;
    expect(await program.deliver(event("k3"), event("k4"))).toEqual({ ok: true });
    expect(signIns(lark)).toBe(4);
  });

  test("waits as long as Lark's header says, and keeps the token out of the error", async () => {
    const { lark, program } = await setUp();
    lark.intercept = ({ json, headers: { authorization } }) => {
      const body = { code: 99991400, msg: `too fast: ${authorization}` };
      return json.uuid === "k2" ? { status: 429, headers: { "x-ogw-ratelimit-reset": "12" }, body } : undefined;
    };
    const answer = await program.deliver(event("k1"), event("k2"), event("k3"));
    expect(answer).toEqual(failure("Bearer [redacted]", { delivered: 1, retry_after_ms: 12_000 }));
  });

  test("a card that the company's rules refuse goes without its words, and holds nothing up", async () => {
    const { lark, program } = await setUp();
    lark.forbiddenWords = /555-0100/;
    expect(await program.deliver(gate("k1", { question: "Call 555-0100?" }))).toEqual({ ok: true });
    expect(lark.messages[0].text).toContain("See loopx gate show g3");
  });

  test.each([
    [{ env: { LARK_APP_SECRET: "another" } }, "10014"],
    [{ env: { LARK_APP_SECRET: "" } }, "set LARK_APP_ID and LARK_APP_SECRET"],
    [{ settings: { chat_id: "oc_other", base: "", table: "" } }, "230002"],
    [{ settings: { table: "tblOther" } }, "TableIdNotFound"],
    [{ settings: { table: "" } }, "both the base and the table"],
    [{ settings: { chat_id: "", base: "", table: "" } }, "nowhere to send"],
  ])("the test message finds the mistake in %j", async (options, words) => {
    const { program } = await setUp(options);
    expect(await program.deliver(event("k1", { event: "test" }))).toMatchObject(failure(words));
  });
});

describe("the Base", () => {
  const usual = { goal_id: "receipt", text: "Add tax", status: "open", priority: 2, verified: false };
  const todo = (number, more) => ({ id: `t${number}`, ...usual, ...more });
  const addColumns = ({ table }) => {
    for (const name of ["Status", "Goal", "Project", "Key"]) table.columns.set(name, 1);
    table.columns.set("Priority", 2).set("Verified", 7);
  };

  test("gets its columns, and a row for each todo of each project, with no memory on this side", async () => {
    const { lark, program } = await setUp({ settings: { chat_id: "" } });
    expect(await program.deliver(todos("k1", [todo(1)]), event("k2"))).toEqual({ ok: true });
    const done = todos("k3", [todo(1, { status: "done", verified: true })]);
    expect(await extension("lark", lark).deliver(done)).toEqual({ ok: true });
    const long = todos("k1", [todo(1, { text: "x".repeat(200_000) })]);
    expect(await extension("lark", { ...lark, project: "blog" }).deliver(long)).toEqual({ ok: true });
    expect([...lark.table.rows.values()]).toEqual([
      {
        Key: "shop/t1",
        Project: "shop",
        Goal: "receipt",
        Text: "Add tax",
        Status: "done",
        Priority: 2,
        Verified: true,
      },
      expect.objectContaining({ Key: "blog/t1", Status: "open" }),
    ]);
    expect(lark.messages).toEqual([]);
  });

  test("500 todos are matched across pages, within the limits of a search and of the rate", async () => {
    const { lark, program } = await setUp();
    addColumns(lark);
    lark.table.longestPage = 30;
    for (let n = 0; n < 100; n++) lark.table.rows.set(`old${n}`, { Key: `shop/t${n}`, Status: "stale", Note: "mine" });
    const all = Array.from({ length: 500 }, (_, number) => todo(number));
    expect(await program.deliver(todos("k1", all))).toEqual({ ok: true });
    const rows = [...lark.table.rows.values()];
    expect(rows.map(({ Key, Status }) => `${Key} ${Status}`)).toEqual(all.map(({ id }) => `shop/${id} open`));
    expect(rows[99].Note).toBe("mine");
  });

  test("another writer means a wait, and a write whose answer was lost is not doubled", async () => {
    const { lark, program } = await setUp();
    addColumns(lark);
    const deliver = () => program.deliver(todos("k1", [todo(1)]));
    lark.table.isBeingWritten = true;
    expect(await deliver()).toEqual(failure("1254291", { delivered: 0, retry_after_ms: 2000 }));
    lark.table.isBeingWritten = false;
    lark.intercept = async ({ path }, proceed) =>
      path.endsWith("batch_create") ? (await proceed()) && { status: 504 } : undefined;
    expect(await deliver()).toEqual(failure("HTTP 504", { delivered: 0 }));
    expect([await deliver(), lark.table.rows.size]).toEqual([{ ok: true }, 1]);
  });
});

describe("listening, through the real SDK", () => {
  async function listening() {
    const { lark, program } = await setUp();
    const listener = program.listen();
    expect(await listener.read()).toEqual({ ready: true });
    /** Says it, answers as LoopX would, and gives what was heard. */
    async function hear(text, options, reply = null) {
      const acknowledged = lark.say(text, options);
      const heard = await listener.read();
      listener.write({ id: heard.id, reply });
      expect(await acknowledged).toBe(200);
      return heard;
    }
    return { lark, program, listener, hear };
  }

  test("a message keeps its id when it comes again, and its one reply mentions no one", async () => {
    const { lark, listener, hear } = await listening();
    const asked = ["@_user_1 /loopx status", { id: "om_asked", mentions: [BOT] }];
    const heard = { id: "om_asked", from: OWNER, text: "/loopx status" };
    lark.expireTokens();
    expect(await hear(...asked, `Status: ${LOUD} ${"x".repeat(200_000)}`)).toEqual(heard);
    lark.cutConnections();
    expect(await hear(...asked)).toEqual(heard);
    expect([await listener.end(), await listener.read(), listener.stderr]).toEqual([0, null, ""]);
    expect(lark.messages).toMatchObject([
      { type: "text", replyTo: "om_asked", text: expect.stringContaining("1 < 2") },
    ]);
    expect(lark.markup).toEqual([]);
  });

  test("only a reply to a gate's card names the gate, and only people in the chat are heard", async () => {
    const { lark, program, hear } = await listening();
    await program.deliver(gate("k1"), gate("k2", { event: "gate_decided" }));
    const [asked, decided] = lark.messages.map(({ id }) => id);
    for (const other of [{ chat_id: "oc_other" }, { senderType: "app" }, { message_type: "image" }, { content: "{" }]) {
      expect(await lark.say("reject", { replyTo: asked, ...other })).toBe(200);
    }
    expect(await hear("approve", { replyTo: asked })).toMatchObject({ text: "approve", gate_id: "g3" });
    const both = { replyTo: asked, mentions: [BOT, "ou_ana"], from: "ou_bo" };
    expect(await hear("@_user_1 ask @_user_2 first", both)).toMatchObject({
      from: "ou_bo",
      text: "ask @ana first",
      gate_id: "g3",
    });
    const lines = [
      [
        { tag: "at", user_id: "@_user_1" },
        { tag: "text", text: " euros" },
      ],
      [{ tag: "a", text: "see" }],
    ];
    const post = { replyTo: asked, mentions: [BOT], message_type: "post", content: JSON.stringify({ content: lines }) };
    expect(await hear("", post)).toMatchObject({ text: "euros\nsee", gate_id: "g3" });
    for (const options of [{ replyTo: decided }, { replyTo: asked, mentions: ["ou_ana"] }, { root_id: asked }]) {
      expect(await hear("@_user_1 yes?", options)).not.toHaveProperty("gate_id");
    }
  });

  test("what LoopX has not recorded in time is left for Lark to send again, and a late reply is posted", async () => {
    const { lark, listener } = await listening();
    // Null is the server's own three seconds running out first.
    expect([500, null]).toContain(await lark.say("/loopx approve g3", { id: "om_slow" }));
    let refusals = 1;
    lark.intercept = () => (refusals-- > 0 ? { status: 502 } : undefined);
    listener.write({ id: (await listener.read()).id, reply: "Approved g3." });
    await until(() => lark.messages.length > 0);
    expect(lark.messages).toMatchObject([{ replyTo: "om_slow", text: "Approved g3." }]);
  });

  test("a connection that fails is reported, and the secret follows no redirect", async () => {
    const { lark, program } = await setUp();
    const elsewhere = await loopback(() => ({}));
    const redirect = { status: 307, headers: { location: elsewhere.origin } };
    lark.intercept = ({ path }) => (path.endsWith("/ws/endpoint") ? redirect : undefined);
    expect(await program.listen().read()).toEqual(failure("connection failed"));
    expect(elsewhere.requests).toEqual([]);
  });

  test("without the SDK, cards still go, and listening says how to install it", async () => {
    const { lark, program } = await setUp();
    cpSync(builtFolder("lark"), program.data, { recursive: true });
    const alone = extension("lark", { ...lark, folder: program.data });
    expect(await alone.deliver(event("k1"))).toEqual({ ok: true });
    expect(await alone.listen().read()).toEqual(failure("npm install --global @larksuiteoapi/node-sdk"));
  });

  test("a custom bot cannot listen", async () => {
    const { program } = await setUp({ as: "bot" });
    expect(await program.listen().read()).toEqual(failure("needs an app"));
  });
});
