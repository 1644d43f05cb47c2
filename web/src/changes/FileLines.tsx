// A changed file's lines, with the comments on them.
import { useMemo, useState } from "react";
import { type ChangeData, computeNewLineNumber, computeOldLineNumber, getChangeKey } from "react-diff-view";
import { groupBy } from "../../../src/kernel/group.ts";
import type { ChangedFile } from "../api/types.ts";
import type { Range } from "../diff/blocks.ts";
import { Lines, useDrawn } from "../diff/Lines.tsx";
import type { PatchedFile } from "../diff/patch.ts";
import { Problem } from "../ui/Loaded.tsx";
import { Comments } from "./Comments.tsx";
import type { Placed, Side } from "./comments.ts";
import { useReviewing } from "./context.ts";
import { CONTEXT, expanded, gapBelow } from "./expansion.ts";
import { useFileDiff } from "./file-diff.ts";
import { Gap } from "./Gap.tsx";
import { commentGutter } from "./gutter.tsx";

const WHOLE_FILE = 1_000_000;
const QUOTED_LINES = 4;
const LONGEST_QUOTED = 500;

const numberOn = (side: Side, line: ChangeData): number =>
  side === "old" ? computeOldLineNumber(line) : computeNewLineNumber(line);

const lineAt = (lines: ChangeData[], { spot }: Placed): ChangeData | undefined =>
  spot ? lines.find((line) => numberOn(spot.side, line) === spot.line) : undefined;

function codeUpTo(lines: ChangeData[], side: Side, last: number): string {
  const isQuoted = (number: number): boolean => number > Math.max(0, last - QUOTED_LINES) && number <= last;
  const quoted = lines.filter((line) => isQuoted(numberOn(side, line)));
  return quoted.map(({ content }) => content.slice(0, LONGEST_QUOTED)).join("\n");
}

/** Adds the lines that the owner has opened, and those around a comment on an unchanged line. */
function useExpanded({ file, patched, isCut, comments }: Props) {
  const [opened, setOpened] = useState<Range[]>([]);
  const commented = comments.flatMap((each) =>
    each.spot?.side === "new" && !lineAt(patched.lines, each) ? each.spot.line : [],
  );
  const outside = commented.join();
  const ranges = useMemo(() => {
    const numbers = outside.split(",").filter(Boolean).map(Number);
    return [...opened, ...numbers.map((line): Range => [line - CONTEXT, line + CONTEXT])];
  }, [opened, outside]);
  const query = useFileDiff(file, WHOLE_FILE, ranges.length > 0 && !isCut);
  const whole = query.data?.isCut ? undefined : query.data?.patched?.lines;
  const lines = useMemo(
    () => (whole ? expanded(patched.lines, whole, ranges) : patched.lines),
    [patched, whole, ranges],
  );
  return {
    lines,
    below: gapBelow(lines, whole),
    open: isCut || query.data?.isCut ? undefined : (range: Range) => setOpened([...opened, range]),
    query,
  };
}

interface Props {
  file: ChangedFile;
  patched: PatchedFile;
  isCut: boolean;
  comments: Placed[];
}

export function FileLines(props: Props) {
  const { file, patched, comments } = props;
  const { from, to, memory, canComment, isSplit } = useReviewing();
  const { lines, below, open, query } = useExpanded(props);
  const drawn = useDrawn(lines);

  const renderGutter = useMemo(() => {
    if (!canComment) return undefined;
    return commentGutter(drawn.lines[0], (change) => {
      const side = change.type === "delete" ? "old" : "new";
      const [path, commit] = side === "old" ? [file.old_path ?? file.path, from] : [file.path, to];
      const line = numberOn(side, change);
      memory.begin({ path, line, commit, side, version: file.version, code: codeUpTo(drawn.lines, side, line) });
    });
  }, [canComment, drawn, file, from, to, memory]);

  const byLine = groupBy(comments, (each) => lineAt(drawn.lines, each));
  const widgets = [...byLine].flatMap(([line, here]) =>
    line ? [[getChangeKey(line), <Comments key="comments" of={here} isAtLine />] as const] : [],
  );
  return (
    <>
      <Comments of={byLine.get(undefined) ?? []} />
      {query.error && (
        <Problem error={query.error}>
          <button type="button" onClick={() => query.refetch()}>
            Try again
          </button>
        </Problem>
      )}
      {query.data?.isCut && <p className="diff-note caution">The file is too large to show its unchanged lines.</p>}
      <Lines
        file={patched}
        drawn={drawn}
        isSplit={isSplit}
        widgets={Object.fromEntries(widgets)}
        renderGutter={renderGutter}
        renderGap={open && ((gap) => <Gap gap={gap} onOpen={open} />)}
      />
      {open && below && drawn.left === 0 && (
        <div className="diff-gap">
          <Gap gap={below} isLast onOpen={open} />
        </div>
      )}
    </>
  );
}
