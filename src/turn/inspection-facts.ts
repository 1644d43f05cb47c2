// What an inspector is shown of a goal's work.

import { strictCommit } from "../checks/protection.ts";
import { protectedSince } from "../checks/unapproved.ts";
import type { InspectionFacts } from "../kernel/brief/facts.ts";
import { isSettled } from "../kernel/criteria.ts";
import { LIMITS } from "../kernel/limits.ts";
import { pick } from "../kernel/pick.ts";
import type { Goal } from "../kernel/records.ts";
import { labelOf } from "../kernel/tests/observation.ts";
import { describeLosses } from "../kernel/tests/summary.ts";
import { goneTests } from "../ledger/tests.ts";
import { standingCriteria } from "../store/criteria.ts";
import type { LiveTurn } from "./live-turn.ts";

export async function inspectionFactsOf({ rt, secrets }: LiveTurn, goal: Goal): Promise<InspectionFacts> {
  const { repository, db } = rt;
  const { files, patch } = await repository.change(goal.base, goal.tip);
  const edited = (await protectedSince(rt, goal, goal.base)).filter(({ status }) => status !== "added");
  const ofTests = await repository.change(await strictCommit(repository, goal.tip, edited), goal.tip);
  const named = ({ path, status }: { path: string; status: string }): string => `${path} (${status})`;
  const criteria = await db.read((sql) => standingCriteria(sql, goal.id, LIMITS.planItems));
  return {
    criteria: criteria
      .filter((each) => !isSettled(each))
      .map((each) => pick(each, "id", "text", "origin", "status", "tests", "inspection")),
    files: files.map(named),
    diff: secrets.redact(patch),
    test_changes: edited.map(named),
    tests_diff: secrets.redact(ofTests.patch),
    gone: (await db.read((sql) => goneTests(sql, goal.id))).map(labelOf),
    lost: describeLosses(goal.lost_tests),
  };
}
