import { type ReactNode, useState } from "react";
import { plural } from "../lib/text.ts";

const MORE_AT_ONCE = 100;

interface Props<Item> {
  of: Item[];
  first: number;
  noun: string;
  children(shown: Item[]): ReactNode;
}

/** Shows the start of a long list, and a button for more. */
export function Some<Item>({ of: items, first, noun, children }: Props<Item>) {
  const [most, setMost] = useState(first);
  return (
    <>
      {children(items.slice(0, most))}
      {items.length > most && (
        <button type="button" className="more" onClick={() => setMost(most + MORE_AT_ONCE)}>
          Show more: {plural(items.length - most, noun)} left
        </button>
      )}
    </>
  );
}
