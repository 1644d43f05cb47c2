// A stored patch, file by file.
import { useMemo, useState } from "react";
import { Icon } from "../ui/Icon.tsx";
import { Empty } from "../ui/parts.tsx";
import { Some } from "../ui/Some.tsx";
import { Counts, FileName } from "./FileName.tsx";
import { Lines, useDrawn } from "./Lines.tsx";
import { filesOf, type PatchedFile } from "./patch.ts";

const FILES_AT_ONCE = 100;
const FILES_OPEN = 10;

function Body({ file }: { file: PatchedFile }) {
  return <Lines file={file} drawn={useDrawn(file.lines)} />;
}

function File({ file, startsOpen }: { file: PatchedFile; startsOpen: boolean }) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details className="diff-file" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="diff-head">
        <Icon name="chevron" />
        <span className="grow">
          <FileName {...file} />
        </span>
        <Counts {...file} />
      </summary>
      {open && <Body file={file} />}
    </details>
  );
}

export default function Patch({ patch }: { patch: string }) {
  const files = useMemo(() => filesOf(patch), [patch]);
  if (files.length === 0) return <Empty title="No file has changed" />;
  return (
    <div className="stack tight">
      <Some of={files} first={FILES_AT_ONCE} noun="file">
        {(shown) =>
          shown.map((file, at) => <File key={`${at} ${file.path}`} file={file} startsOpen={at < FILES_OPEN} />)
        }
      </Some>
    </div>
  );
}
