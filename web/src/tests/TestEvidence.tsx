// The tests behind a todo or a criterion, and how each fared without the change.
import { keyOf } from "../../../src/kernel/tests/observation.ts";
import { describeTest } from "../../../src/kernel/tests/summary.ts";
import type { TestRecord } from "../api/types.ts";
import { capitalised, plural } from "../lib/text.ts";
import type { Tone } from "../lib/words.ts";
import { Mark } from "../ui/parts.tsx";
import { Some } from "../ui/Some.tsx";
import { Message, Name } from "./parts.tsx";

/** A second look that was clear counts in place of the turn's. */
function toneOf({ without_change, second_look }: TestRecord["tests"][number]): Tone {
  const outcome = second_look === null || second_look === "not_rechecked" ? without_change : second_look;
  return outcome === "failed" ? "tested" : outcome === "unloadable" ? "plain" : "warn";
}

interface Props {
  record: TestRecord;
  first: number;
  /** Whether to show how each test failed without the change. */
  withMessages?: boolean;
}

export function TestEvidence({ record: { counts, tests }, first, withMessages }: Props) {
  const unlisted = Object.values(counts).reduce((sum, count) => sum + count) - tests.length;
  // The doubtful ones come first, so that a long list never hides them.
  const ordered = tests.toSorted((a, b) => Number(toneOf(b) === "warn") - Number(toneOf(a) === "warn"));
  return (
    <>
      <Some of={ordered} first={first} noun="test">
        {(shown) => (
          <ul className="test-evidence" aria-label="Tests">
            {shown.map((test) => (
              <li key={keyOf(test)}>
                <Mark tone={toneOf(test)} />
                <div className="grow">
                  <Name test={test} />
                  <p className={toneOf(test) === "warn" ? "caution" : "muted"}>{capitalised(describeTest(test))}</p>
                  {withMessages && test.message && <Message text={test.message} />}
                </div>
              </li>
            ))}
          </ul>
        )}
      </Some>
      {unlisted > 0 && <p className="muted">LoopX counted {plural(unlisted, "more test")}, and kept no names.</p>}
    </>
  );
}
