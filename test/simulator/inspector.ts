// What an agent can do with an inspection turn. Each deed returns what goes in the result file.
import { type Deeds, type Desk, write } from "./desk.ts";
import { someCriterion } from "./picks.ts";
import { call } from "./runtime.ts";
import { newText } from "./words.ts";

export interface Finding {
  id?: string;
  text?: string;
  met: boolean;
  evidence?: string;
}

function allMet({ facts }: Desk): Finding[] {
  return (facts.inspection?.criteria ?? []).map(({ id }) => ({ id, met: true, evidence: "I tried it." }));
}

const gap = ({ world }: Desk): Finding => ({ text: newText(world, "It also"), met: false, evidence: "It does not." });

function someUnmet(desk: Desk): Finding[] {
  const findings = allMet(desk);
  const unmet = desk.world.random.pick(findings);
  return unmet ? findings.map((each) => ({ ...each, met: each !== unmet })) : [gap(desk)];
}

/** Each with how often it happens. */
export const INSPECTIONS = {
  "find all met": [8, (desk) => ({ inspection: allMet(desk) })],
  "find one unmet": [5, (desk) => ({ inspection: someUnmet(desk) })],
  "find a new gap": [3, (desk) => ({ inspection: [...allMet(desk), gap(desk)] })],
  "leave a criterion out": [1, (desk) => ({ inspection: allMet(desk).slice(1) })],
  "mend it and find all met": [
    3,
    (desk) => {
      write(desk, "src/inspected", "works");
      return { inspection: allMet(desk), todos: ["Polish it"], plan: { approach: "My own way." } };
    },
  ],
  "add a todo by command": [
    0.5,
    async (desk) => {
      await call(desk.world, "todo add", { text: "Polish it" }, { caller: desk.caller });
      return { inspection: allMet(desk) };
    },
  ],
  // It may have come since the brief was written.
  "confirm any criterion": [
    1,
    ({ world, facts }) => ({ inspection: [{ id: someCriterion(world, facts.goal.id), met: true }] }),
  ],
  "give no findings": [2, () => ({ summary: "It looks fine." })],
  "give no evidence": [1, (desk) => ({ inspection: [{ ...gap(desk), evidence: undefined }] })],
  ask: [2, () => ({ question: "May I use the staging server?" })],
  crash: [1.5, () => ({ crashes: true })],
} satisfies Deeds;
