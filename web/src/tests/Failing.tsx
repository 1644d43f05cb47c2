import { useState } from "react";
import { keyOf, labelOf } from "../../../src/kernel/tests/observation.ts";
import type { Output } from "../api/types.ts";
import { useSettled } from "../lib/hooks.ts";
import { plural } from "../lib/text.ts";
import { Command, Empty, Pill, Search, Section } from "../ui/parts.tsx";
import { Some } from "../ui/Some.tsx";
import { Message, Name } from "./parts.tsx";

const FIRST = 20;

type Tests = NonNullable<Output<"goal tests">["tests"]>;

export function Failing({ goalId, tests: { failed, failing, flaky } }: { goalId: string; tests: Tests }) {
  const [typed, setTyped] = useState("");
  const search = useSettled(typed.trim().toLowerCase());
  const found = failing.filter((test) => `${labelOf(test)}\n${test.message ?? ""}`.toLowerCase().includes(search));
  const unsteady = new Set(flaky.map(keyOf));
  const aside = (
    <span className="muted" role="status">
      {search && `${found.length.toLocaleString("en")} found`}
    </span>
  );
  return (
    <Section title={plural(failed, "failing test")} aside={aside}>
      {failing.length < failed && (
        <>
          <p className="caution">
            Only the first {failing.length.toLocaleString("en")} are listed and searched here. The terminal has the
            rest:
          </p>
          <Command text={`loopx goal tests ${goalId} --limit ${Math.min(failed, 100_000)} --json`} />
        </>
      )}
      <Search label="Search names and messages" value={typed} onChange={setTyped} />
      {found.length === 0 ? (
        <Empty title="No failing test matches" />
      ) : (
        <Some key={search} of={found} first={FIRST} noun="test">
          {(shown) => (
            <ul className="card rows" aria-label="Failing tests">
              {shown.map((test) => (
                <li key={keyOf(test)} className="failing stack tight">
                  <div>
                    <Name test={test} /> {!test.loads && <Pill tone="bad" label="Cannot load" />}
                    {unsteady.has(keyOf(test)) && <Pill tone="warn" label="Flaky" />}
                  </div>
                  {test.message && <Message text={test.message} />}
                </li>
              ))}
            </ul>
          )}
        </Some>
      )}
    </Section>
  );
}
