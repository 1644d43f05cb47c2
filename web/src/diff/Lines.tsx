// The lines of one file's diff, as a table.
import { type ReactNode, useMemo, useState } from "react";
import { type ChangeData, Decoration, Diff, Hunk, type RenderGutter, type RenderToken } from "react-diff-view";
import { plural } from "../lib/text.ts";
import { blocksOf, firstBlocks, hunkOf, LINES_IN_BLOCK, paired, type Range } from "./blocks.ts";
import type { PatchedFile } from "./patch.ts";
import { drawToken } from "./Token.tsx";
import { tokensOf } from "./tokens.ts";

const MORE_LINES = 3 * LINES_IN_BLOCK;

const renderToken: RenderToken = (token, _default, key) => drawToken(token, key);

/** The part of the lines that is drawn. A huge file is drawn in steps, so that it does not freeze the page. */
export function useDrawn(lines: ChangeData[]) {
  const [most, setMost] = useState(LINES_IN_BLOCK);
  const all = useMemo(() => blocksOf(lines), [lines]);
  return useMemo(() => {
    const blocks = firstBlocks(all, most);
    const drawn = blocks.flatMap((block) => block.lines);
    return { blocks, lines: drawn, left: lines.length - drawn.length, more: () => setMost(drawn.length + MORE_LINES) };
  }, [all, lines, most]);
}

interface Props {
  file: PatchedFile;
  drawn: ReturnType<typeof useDrawn>;
  isSplit?: boolean;
  /** What goes below a line, by the line's key. */
  widgets?: Record<string, ReactNode>;
  renderGutter?: RenderGutter;
  renderGap?(gap: Range): ReactNode;
}

const sayGap = ([first, last]: Range) => <span className="muted">{plural(last - first + 1, "unchanged line")}</span>;

export function Lines({ file, drawn: { blocks, left, more }, isSplit, widgets, renderGutter, renderGap }: Props) {
  const tokens = useMemo(() => tokensOf(blocks, file.path), [blocks, file.path]);
  // A file that is all new, or all gone, has only one side.
  const isOneSided = file.lines.length === file.added || file.lines.length === file.removed;
  const split = isSplit && !isOneSided;
  const hunks = useMemo(() => blocks.map(({ lines }) => hunkOf(split ? paired(lines) : lines)), [blocks, split]);
  return (
    <>
      {file.notes.length > 0 && <p className="diff-note muted">{file.notes.join(" ")}</p>}
      {hunks.length > 0 && (
        <Diff
          diffType="modify"
          hunks={hunks}
          viewType={split ? "split" : "unified"}
          gutterType={file.isNumbered ? "default" : "none"}
          optimizeSelection
          tokens={tokens}
          widgets={widgets}
          renderToken={renderToken}
          renderGutter={renderGutter}
        >
          {() =>
            hunks.flatMap((hunk, at) => {
              const gap = blocks[at]?.gap;
              const lines = <Hunk key={at} hunk={hunk} />;
              if (!gap) return lines;
              return [
                <Decoration key={`gap ${at}`}>
                  <div className="diff-gap">{(renderGap ?? sayGap)(gap)}</div>
                </Decoration>,
                lines,
              ];
            })
          }
        </Diff>
      )}
      {left > 0 && (
        <button type="button" className="more" onClick={more}>
          Show more: {plural(left, "line")} left
        </button>
      )}
    </>
  );
}
