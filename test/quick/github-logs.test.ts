// How the client for GitHub reads the logs of failed jobs.
import { expect, onTestFinished, test, vi } from "vitest";
import { endOfLog } from "../../src/forge/job-log.ts";
import { faultOf, SHOP, start, startWithPull } from "../services/github-client.ts";

const TIME = "2026-01-01T00:00:00.1234567Z";

async function* inChunks(text, size) {
  const bytes = Buffer.from(text);
  for (let from = 0; from < bytes.length; from += size) yield bytes.subarray(from, from + size);
}

test("only a check run of GitHub Actions, or of no app, is a job", async () => {
  const { hub, poll } = await startWithPull();
  for (const app of ["github-actions", "circleci-checks", null]) hub.failCheck(String(app), null, { app });
  expect((await poll()).checks.map(({ job_id }) => job_id)).toEqual([1, null, 3]);
});

test("a log is fetched from the other origin without the token, and ends at its last error", async () => {
  const { hub, forge } = await startWithPull();
  const wanted = "##[error]First\nExpected 4\n##[error]Process completed with exit code 1.";
  const { id } = hub.failCheck("unit", null, { log: `${wanted}\n${"Post job cleanup.\n".repeat(20_000)}` });
  hub.rename("store");
  expect(await forge.logEnd(SHOP, id, 1000)).toBe(wanted);
  expect([hub.storage.requests.length, hub.storage.sawToken()]).toEqual([1, false]);
});

test("a log that is missing, expired, forbidden or unreachable is null", async () => {
  const { hub, forge } = await startWithPull();
  const { id } = hub.failCheck("unit", null, { log: "Failed" });
  expect(await forge.logEnd(SHOP, hub.failCheck("no log").id, 100)).toBeNull();
  hub.storage.expired = true;
  expect(await forge.logEnd(SHOP, id, 100)).toBeNull();
  hub.storage.expired = false;
  hub.unreadable = ["logs"];
  expect(await forge.logEnd(SHOP, id, 100)).toBeNull();
  hub.unreadable = [];
  expect(await forge.logEnd(SHOP, id, 100)).toBe("Failed");
  hub.storage.close();
  expect(await forge.logEnd(SHOP, id, 100)).toBeNull();
});

test("a download that its caller stops is a fault, and not a missing log", async () => {
  const { hub, client } = await startWithPull();
  const caller = new AbortController();
  hub.storage.intercept = () => new Promise(() => caller.abort());
  const { id } = hub.failCheck("unit", null, { log: "Failed" });
  expect((await faultOf(client({ signal: caller.signal }).logEnd(SHOP, id, 100))).fault).toBe("unreachable");
});

test("a redirect from https to http is not followed", async () => {
  const { hub, client } = await start();
  const redirect = new Response(null, { status: 302, headers: { location: `${hub.storage.origin}/logs/1.txt` } });
  const fetch = vi.spyOn(globalThis, "fetch").mockResolvedValue(redirect);
  onTestFinished(() => fetch.mockRestore());
  expect(await client({ apiUrl: hub.origin.replace("http", "https") }).logEnd(SHOP, 1, 100)).toBeNull();
  expect(fetch).toHaveBeenCalledTimes(1);
});

test.each([
  ["timestamps, marks and colours", `\uFEFF${TIME} a\r\n\uFEFF${TIME} \x1b[31mb\x1b[0m\n${TIME} \n`, 100, "a\nb"],
  ["a line that does not fit", "first\nsecond\nthird\n", 10, "third"],
  ["nothing that fits exactly", "first\nsecond\nthird", 12, "second\nthird"],
  ["half of a character", "é".repeat(50), 5, "éé"],
  ["nothing after a quoted mark", "echo ##[error]\nlast", 100, "echo ##[error]\nlast"],
  ["the start of a very long error", `${TIME} ##[error]${"x".repeat(5000)}end\nclean-up\n`, 6, "xxxend"],
])("the end of a log drops %s, however it is chunked", async (_, log, maxBytes, end) => {
  for (const size of [1, 7, 65_536]) expect(await endOfLog(inChunks(log, size), maxBytes)).toBe(end);
});

test("a log that is longer than a string can be is streamed", async () => {
  async function* huge() {
    const chunk = Buffer.alloc(2 ** 20, "x");
    for (let count = 0; count < 520; count++) yield chunk;
    yield Buffer.from("\n##[error]Failed\n");
  }
  expect(await endOfLog(huge(), 100)).toBe("##[error]Failed");
});
