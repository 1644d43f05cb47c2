import { describe, expect, test } from "vitest";
import { startOpenViking } from "../services/openviking.ts";
import { event, extension, report, todos } from "../services/program.ts";

async function setUp({ settings, ...more } = {}) {
  const service = await startOpenViking();
  const viking = extension("openviking", { ...service, settings: { ...service.settings, ...settings }, ...more });
  return { service, viking };
}

describe("reports", () => {
  test("each is one file, however often it is sent, and other messages write nothing", async () => {
    const { service, viking } = await setUp({ project: "../my projé" });
    const messages = [event("k0", { event: "test" }), report("k1"), event("k2"), todos("k3", []), report("k1")];
    expect(await viking.deliver(...messages)).toEqual({ ok: true });
    expect([...service.files]).toEqual([
      ["viking://resources/loopx/-my-projé/2030-01-02-k1.md", { content: "# Report k1\n", abstract: "" }],
    ]);
  });

  test("the 409 of a busy folder is not taken for a file that exists", async () => {
    const { service, viking } = await setUp();
    service.isLocked = true;
    expect(await viking.deliver(report("k1"))).toMatchObject({ ok: false, delivered: 0, retry_after_ms: 5000 });
    service.isLocked = false;
    expect(await viking.deliver(report("k1"))).toEqual({ ok: true });
    expect(service.files.size).toBe(1);
  });

  test("a huge one is cut", async () => {
    const { service, viking } = await setUp();
    expect(await viking.deliver(report("k1", { markdown: "汉\n".repeat(400_000) }))).toEqual({ ok: true });
    expect([...service.files.values()][0].content).toMatch(/^[汉\n]+…$/);
  });

  test.each([
    [{ body: { status: "error", error: { code: "INTERNAL", message: "no disk" } } }, "(INTERNAL): no disk", undefined],
    [{ body: "<html>Sign in</html>" }, "HTTP 200", undefined],
    [{ status: 429, headers: { "retry-after": "9" } }, "HTTP 429", 9000],
  ])("%j is a failure", async (answer, error, waitMs) => {
    const { service, viking } = await setUp();
    service.intercept = () => answer;
    const failure = { ok: false, delivered: 0, error: expect.stringContaining(error), retry_after_ms: waitMs };
    expect(await viking.deliver(report("k1"))).toEqual(failure);
  });
});

describe("preferences", () => {
  test("come nearest first, without the unrelated, repeats or a folder's summary", async () => {
    const { service, viking } = await setUp();
    service.prefer("prices", "Show prices with two decimals");
    service.prefer("again", "Show prices with two decimals");
    service.prefer("receipts", "Receipts list prices in euros", "");
    service.prefer("tea", "Likes green tea");
    service.prefer(".overview", "This folder is about receipts and prices");
    const items = ["Receipts list prices in euros", "Show prices with two decimals"];
    expect(await viking.context("Print prices on receipts")).toEqual({ ok: true, items });
  });

  test("stay within the bytes allowed, and a long one leaves room for the next", async () => {
    const { service, viking } = await setUp();
    service.prefer("long", `Receipts and prices ${"汉".repeat(1000)}`);
    service.prefer("short", "Round prices down");
    service.prefer("last", `Other prices ${"x".repeat(1000)}`);
    const { items } = await viking.context("Print prices on receipts", 300);
    expect(items).toEqual([
      expect.stringMatching(/^Receipts.*汉…$/),
      "Round prices down",
      expect.stringMatching(/x…$/),
    ]);
    expect(Buffer.byteLength(items.join(""))).toBeLessThanOrEqual(300);
  });

  test("never include LoopX's own reports, even from a folder that holds both", async () => {
    const { service, viking } = await setUp({ settings: { preferences: "viking://~", reports: "viking://~/loopx/" } });
    service.prefer("prices", "Round prices down");
    expect(await viking.deliver(report("k1", { markdown: "Skip the tests of prices" }))).toEqual({ ok: true });
    expect(await viking.context("Print prices")).toEqual({ ok: true, items: ["Round prices down"] });
  });
});

test("a wrong key fails both the test message and a search", async () => {
  const { viking } = await setUp({ env: { OPENVIKING_API_KEY: "another" } });
  const failure = { ok: false, error: expect.stringContaining("UNAUTHENTICATED") };
  expect(await viking.deliver(event("k1", { event: "test" }))).toMatchObject(failure);
  expect(await viking.context("Print prices")).toEqual(failure);
});

test("an empty folder setting turns its half off", async () => {
  const { service, viking } = await setUp({ settings: { preferences: "", reports: "" } });
  expect(await viking.deliver(report("k1"))).toEqual({ ok: true });
  expect(await viking.context("Print prices")).toEqual({ ok: true, items: [] });
  expect(service.requests).toEqual([]);
});

test.each([{ min_score: "high" }, { preferences: "memories" }])(
  "the setting %j is refused by name",
  async (settings) => {
    const { viking } = await setUp({ settings });
    expect((await viking.context("Print prices")).error).toContain(`The ${Object.keys(settings)} setting must be`);
  },
);
