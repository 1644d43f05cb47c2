// Parses the new side of a unified git diff.

export interface Hunk {
  firstLine: number;
  /** The hunk's lines in the new file: both added lines and context. */
  lines: string[];
  added: Set<number>;
}

export interface PatchedFile {
  path: string;
  /** The path is new: the file was added, renamed or copied. */
  isNew: boolean;
  hunks: Hunk[];
}

const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** Git quotes an unusual name as C does, with each byte beyond ASCII in octal. */
function unquote(name: string): string {
  if (!name.startsWith('"')) return name.replace(/\t.*|\r$/s, "");
  const bytes = Buffer.from(name.slice(1, name.lastIndexOf('"')))
    .toString("latin1")
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) => {
      return code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code);
    });
  return Buffer.from(bytes, "latin1").toString();
}

const withoutPrefix = (name: string): string => unquote(name).replace(/^[biw]\//, "");

export function filesOfPatch(patch: string): PatchedFile[] {
  const files: PatchedFile[] = [];
  let file: PatchedFile = { path: "", isNew: false, hunks: [] };
  let hunk: Hunk | undefined;
  // A hunk's end is found by counting lines, because an added line may itself look like a header.
  let newLinesLeft = 0;
  const begin = (path: string): PatchedFile => files[files.push({ path, isNew: false, hunks: [] }) - 1] as PatchedFile;

  for (const line of patch.split("\n")) {
    if (hunk && newLinesLeft > 0 && /^([-+ \\]|\r?$)/.test(line)) {
      if (line.startsWith("-") || line.startsWith("\\")) continue;
      if (line.startsWith("+")) hunk.added.add(hunk.firstLine + hunk.lines.length);
      hunk.lines.push(line.slice(1));
      newLinesLeft--;
    } else if (line.startsWith("diff --git ")) {
      // Both names are equal unless a later line gives a new one. An empty or binary file is named only here.
      const names = line.slice("diff --git ".length);
      file = begin(withoutPrefix(names.slice((names.length + 1) >> 1)));
      newLinesLeft = 0;
    } else if (line.startsWith("new file mode ")) file.isNew = true;
    else if (/^(rename|copy) to /.test(line))
      Object.assign(file, { isNew: true, path: unquote(line.replace(/^\w+ to /, "")) });
    else if (line.startsWith("+++ ")) {
      if (files.length === 0 || file.hunks.length > 0) file = begin("");
      file.path = withoutPrefix(line.slice(4));
    } else {
      const [, start, count = "1"] = /^@@ -[\d,]+ \+(\d+)(?:,(\d+))? @@/.exec(line) ?? [];
      if (start === undefined) continue;
      hunk = { firstLine: Number(start), lines: [], added: new Set() };
      file.hunks.push(hunk);
      newLinesLeft = Number(count);
    }
  }
  return files;
}
