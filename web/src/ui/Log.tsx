import { useLayoutEffect, useRef, useState } from "react";
import { withoutColours } from "../lib/text.ts";

const TAIL_CHARS = 60_000;

interface Props {
  text: string;
  label: string;
  /** A document opens at its start, whereas command output opens at its end. */
  from?: "start" | "end";
}

/** The log follows its end as it grows, until the reader scrolls up. */
export function Log({ text, label, from = "end" }: Props) {
  const box = useRef<HTMLElement>(null);
  const following = useRef(from === "end");
  const [whole, setWhole] = useState(false);
  const cut = !whole && text.length > TAIL_CHARS;
  const part = from === "end" ? text.slice(-TAIL_CHARS) : text.slice(0, TAIL_CHARS);
  const shown = withoutColours(cut ? part : text).trimEnd();
  useLayoutEffect(() => {
    if (shown && following.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [shown]);
  return (
    <>
      <section
        ref={box}
        className="log"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < 24;
        }}
      >
        <pre className={shown ? undefined : "muted"}>{shown || "Nothing was printed."}</pre>
      </section>
      {cut && (
        <button type="button" className="more" onClick={() => setWhole(true)}>
          This is only the {from}. Show all of it
        </button>
      )}
    </>
  );
}
