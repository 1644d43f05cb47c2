import type { Range } from "../diff/blocks.ts";
import { plural } from "../lib/text.ts";
import { Icon } from "../ui/Icon.tsx";

const STEP = 20;

interface Props {
  gap: Range;
  /** Whether it is the end of the file. */
  isLast?: boolean;
  onOpen(range: Range): void;
}

/** The buttons that show unchanged lines. */
export function Gap({ gap: [first, last], isLast, onOpen }: Props) {
  const size = last - first + 1;
  return (
    <>
      {size > STEP && first > 1 && (
        <button type="button" className="quiet" onClick={() => onOpen([first, first + STEP - 1])}>
          <Icon name="down" /> Next {STEP} lines
        </button>
      )}
      {size > STEP && !isLast && (
        <button type="button" className="quiet" onClick={() => onOpen([last - STEP + 1, last])}>
          <Icon name="up" /> Previous {STEP} lines
        </button>
      )}
      <button type="button" className="quiet" onClick={() => onOpen([first, last])}>
        {size === Infinity ? "Show the rest of the file" : `Show ${plural(size, "unchanged line")}`}
      </button>
    </>
  );
}
