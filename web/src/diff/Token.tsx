import { type ReactNode, useState } from "react";
import type { TokenNode } from "react-diff-view";
import { plural } from "../lib/text.ts";

const FIRST_CHARACTERS = 1000;
const MORE_CHARACTERS = 100_000;

/** Laying out megabytes of text at once would freeze the page, so a long line opens in steps. */
function LongLine({ text }: { text: string }) {
  const [most, setMost] = useState(FIRST_CHARACTERS);
  return (
    <>
      {text.slice(0, most)}
      {text.length > most && (
        <button type="button" className="rest" onClick={() => setMost(most + MORE_CHARACTERS)}>
          Show more: {plural(text.length - most, "character")} left
        </button>
      )}
    </>
  );
}

export function drawToken({ type, value, children, properties }: TokenNode, key: number): ReactNode {
  if (type === "text") return value;
  if (type === "long") return <LongLine key={key} text={value} />;
  // A grammar's class names, such as `title`, would pick up the page's own styles.
  const syntax = type === "edit" ? undefined : properties?.className?.join(" ");
  return (
    <span key={key} className={type === "edit" ? "diff-code-edit" : undefined} data-syntax={syntax}>
      {value ?? children?.map(drawToken)}
    </span>
  );
}
