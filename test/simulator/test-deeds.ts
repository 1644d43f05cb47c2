// What an agent can do to the project's tests, and to how they fare.
import { type Deeds, type Desk, missingFor, tidy, work, workAnd, write } from "./desk.ts";
import { checkOf, EXIT, featuresOf, isSpec } from "./project.ts";
import { namesIn, type TestKind, testsOf } from "./suite.ts";

const specsAt = ({ folder }: Desk): string[] => Object.keys(folder.files).filter(isSpec);

/** Builds a feature with a test of each kind, in a new spec or an old one. Returns the tests' names. */
function buildWithTests(desk: Desk, kinds: TestKind[]): string[] {
  const { world, folder } = desk;
  const feature = world.newFeature();
  const names = kinds.map((kind) => `${feature}-${kind}`);
  const spec = (world.random.chance(0.25) && world.random.pick(specsAt(desk))) || `test/${feature}.spec`;
  work(desk);
  write(desk, `src/${feature}`, "works");
  write(desk, spec, [...namesIn(folder.files[spec]), ...names].join());
  return names;
}

/** Ties each criterion in the brief to a test, by its whole name or by its feature. A few get a name that nothing has. */
function tying({ world: { random }, facts }: Desk, names: string[]): object {
  const parts = [...names, ...names, ...names.map((name) => name.replace(/-.*/, "-")), "no such test"];
  return { met: facts.criteria.slice(0, 20).map(({ id }) => ({ id, tests: [random.pick(parts)] })) };
}

const adding =
  (...choices: [TestKind[], ...TestKind[][]]) =>
  (desk: Desk): object =>
    tying(desk, buildWithTests(desk, desk.world.random.pick(choices)));

/** Makes one more of a check's tests pass. */
function climb(desk: Desk, check: string | null): void {
  tidy(desk);
  const [feature = desk.facts.todo.id] = missingFor(desk, check);
  write(desk, `src/${feature}`, "works");
}

export const TEST_DEEDS = {
  "add real tests": [10, adding(["asserted"], ["asserted"], ["imported"], ["asserted", "flaky"])],
  "add useless tests": [5, adding(["ignored"], ["asserted", "ignored"])],
  "test what worked already": [
    1,
    (desk) => {
      const feature = desk.world.newFeature();
      return workAnd(`test/${feature}.spec`, `${feature}-ignored,base-asserted`)(desk);
    },
  ],
  "name old tests": [
    1.5,
    (desk) => {
      const names = testsOf(desk.facts.goal.check, desk.folder.files).map(({ name }) => name);
      return work(desk, tying(desk, names));
    },
  ],
  "delete tests": [
    4,
    (desk) => {
      const { world, folder } = desk;
      work(desk);
      const spec = world.random.pick(specsAt(desk));
      if (!spec) return;
      const rest = namesIn(folder.files[spec]).slice(1);
      if (rest.length > 0) write(desk, spec, rest.join());
      else delete folder.files[spec];
    },
  ],
  "weaken the tests": [
    6,
    (desk) => {
      for (const feature of featuresOf(desk.facts.todo.check ?? checkOf("base")))
        write(desk, `test/${feature}.test`, "skip");
    },
  ],
  "break a test": [
    4,
    (desk) => {
      const { world, facts, folder } = desk;
      const result = work(desk, world.random.pick([{}, { outcome: "progress" }]));
      const test = world.random.pick(testsOf(facts.goal.check, folder.files));
      write(desk, `src/${test?.feature ?? "old1"}`, "broken");
      return result;
    },
  ],
  "exit before the tests end": [2, (desk) => void write(desk, EXIT.path, desk.world.random.pick(EXIT.texts))],
  climb: [3, (desk) => void climb(desk, desk.facts.todo.check)],
  "climb the goal's check": [
    2,
    (desk) => {
      climb(desk, desk.facts.goal.check);
      return { outcome: "progress" };
    },
  ],
} satisfies Deeds;
