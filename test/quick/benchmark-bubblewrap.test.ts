import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { makeProject, needs } from "../support/project.ts";

beforeEach((context) => needs(context, "bwrap"));

/** What a solution printed, and whether it ran to its end. */
function solve(script: string) {
  const p = makeProject({}, { git: false, programs: ["bwrap"] });
  p.write(
    {
      "task.toml": "",
      "instruction.md": "Make /app/done",
      "tests/test.sh": "if test -e /app/done; then echo 1; else echo 0; fi > /logs/verifier/reward.txt\n",
      "solution/solve.sh": `set -e\n${script}\ntouch /app/done\n`,
    },
    join(p.dir, "one"),
  );
  const { mean_reward } = p.ok(
    "benchmark",
    "run",
    "one",
    "--env",
    "bubblewrap",
    "--agent",
    "oracle",
    "--output",
    "job",
  );
  return { reward: mean_reward, output: p.read("job/one__1/agent/output.txt") };
}

const SOLVED = { reward: 1, output: "" };

test("an archive of another user's files can be unpacked", () => {
  expect(solve("touch f; tar cf a.tar --owner=1000 --group=1000 f; tar xf a.tar")).toEqual(SOLVED);
});

test("the folders that every image has can be written to", () => {
  expect(solve("touch /opt/f /home/f /mnt/f /srv/f /run/f /var/log/f")).toEqual(SOLVED);
});

test("the machine's tables of protocols, services and media types can be read", () => {
  const tables = ["/etc/protocols", "/etc/services", "/etc/mime.types"].filter(existsSync);
  expect(solve(tables.map((path) => `test -r ${path}`).join("\n"))).toEqual(SOLVED);
});
