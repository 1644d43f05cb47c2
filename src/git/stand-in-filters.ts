// A sandbox hides the keys and scripts that the owner's filters need. There, git looks up what they gave at checkout.
import { constants, copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shellWord } from "../kernel/text.ts";
import type { Setting } from "./config.ts";
import { isOpaque } from "./conversions.ts";
import type { WorkTree } from "./work-tree.ts";

/** Other content passes unchanged, since LoopX filters the files itself. An old encrypted version must not. */
const SCRIPT = `direction=$1 stored=$2 folder=\${0%/*}
[ -w "$folder" ] || exec cat
input=$folder/input.$$
trap 'rm -f "$input"' EXIT
cat > "$input"
id=$(git hash-object --no-filters "$input")
known=$folder/$direction/$id
if [ -f "$known" ]; then
  if [ "$direction" = smudge ]; then cat "$known"; else git cat-file blob "$(cat "$known")"; fi
elif [ -n "$stored" ] && [ -s "$input" ] && GIT_OBJECT_DIRECTORY=$stored git cat-file -e "$id"; then
  echo "In this sandbox, git can decrypt only the version of a file that the workspace started with." >&2
  exit 1
else
  cat "$input"
fi
`;

/** Writes the stand-ins for these filters into `folder`, and returns the settings that make git use them. */
export async function standInsFor(tree: WorkTree, filters: string[], folder: string): Promise<Setting[]> {
  if (filters.length === 0) return [];
  const filtered = await tree.indexed("--", ...filters.map((name) => `:(attr:filter=${name})`));
  const versions = filtered.filter(({ mode }) => mode.startsWith("100"));
  const plainIds = await tree.idsOnDisk(versions.map(({ path }) => path));
  for (const direction of ["clean", "smudge"]) mkdirSync(join(folder, direction), { recursive: true });
  for (const [at, { path, oid }] of versions.entries()) {
    copyFileSync(join(tree.path, path), join(folder, "smudge", oid), constants.COPYFILE_FICLONE);
    writeFileSync(join(folder, "clean", plainIds[at] ?? ""), oid);
  }
  writeFileSync(join(folder, "filter.sh"), SCRIPT);
  const command = (...words: string[]): string =>
    ["sh", join(folder, "filter.sh"), ...words].map(shellWord).join(" ").replaceAll("%", "%%");
  return filters.flatMap((name): Setting[] => [
    [`filter.${name}.clean`, command("clean")],
    [`filter.${name}.smudge`, command("smudge", ...(isOpaque(name) ? [join(tree.repository.path, "objects")] : []))],
    [`filter.${name}.required`, "true"],
  ]);
}
