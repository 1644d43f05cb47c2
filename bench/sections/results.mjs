// What the results of a large suite add to the state, over a long goal.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { statSync } from "node:fs";

const TESTS = 10_000;
const FAILING = 500;
const TURNS = 1000;

/** Names that hardly compress are the worst case. */
function testCase(at) {
  const name = createHash("sha256").update(String(at)).digest("base64url");
  const failure = at < FAILING ? `<failure message="expected ${name}"/>` : "";
  return `<testcase classname="Suite${at % 500}" name="${name}">${failure}</testcase>\n`;
}

/** Each turn adds a test, so that no two runs have the same results. */
export async function results({ newProject }) {
  const cases = Array.from({ length: TESTS }, (_, at) => testCase(at)).join("");
  const project = newProject({ "cases.xml": cases, "added.xml": "", ".gitignore": "report.xml\n" });
  const check = "{ echo '<testsuite>'; cat cases.xml added.xml; echo '</testsuite>'; } > report.xml; false";
  project.loopx("goal", "edit", "--check", check, "--test-report", "report.xml", "--standing");
  project.growTo(TURNS + 100);
  project.agent(`echo "<testcase classname='Added' name='$LOOPX_TURN'/>" >> added.xml`);
  const before = statSync(project.database).size;
  project.allow(TURNS);
  project.loopx("run", "--until-idle");
  assert.equal(project.json("goal", "tests").tests.passed, TESTS - FAILING + TURNS);
  const value = (statSync(project.database).size - before) / 2 ** 20;
  const detail = "all that the database grew, with briefs, diffs and events";
  return [{ name: "1,000 turns on 10,000 tests", value, unit: " MB", target: 50, detail }];
}
