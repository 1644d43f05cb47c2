import { visiblePath } from "../lib/text.ts";

export function FileName({ path, old_path }: { path: string; old_path: string | null }) {
  return (
    <code className="file-name">
      {old_path !== null && (
        <>
          <bdi>{visiblePath(old_path)}</bdi> →{" "}
        </>
      )}
      <bdi>{visiblePath(path)}</bdi>
    </code>
  );
}

export function Counts({ added, removed }: { added: number; removed: number }) {
  return (
    <span className="counts">
      <span className="added-count">+{added.toLocaleString("en")}</span>{" "}
      <span className="removed-count">−{removed.toLocaleString("en")}</span>
    </span>
  );
}
