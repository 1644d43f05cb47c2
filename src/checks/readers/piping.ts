// Go and Cargo are read from their output. If a check itself reads that output, making it longer could change the verdict.

/** What a check does with a runner's output: nothing, pass it through other programs, or keep only a part of it. */
export type Piping = "none" | "piped" | "cut";

function pipingOfLine(line: string): Piping {
  // As in `go test $(go list ./... | grep -v vendor)`, where the pipe is another program's.
  const rest = line.replace(/\$\((?![^()]*\btest\b)[^()]*\)|`(?![^`]*\btest\b)[^`]*`/g, "X");
  if (/\|&?\s*(head|tail)\b/.test(rest)) return "cut";
  return /(?<!\|)\|(?!\|)|>(?!&)|\$\(|`/.test(rest) ? "piped" : "none";
}

/**
 * `call` matches a line that runs the runner. A shim sees for itself when only standard output is piped,
 * so in scripts, most of whose lines may never run, only lines that also take standard error count.
 */
export function pipingOf([command = "", ...scripts]: string[], call: RegExp): Piping {
  const lines = scripts.flatMap((script) => script.replaceAll("\\\n", " ").split("\n"));
  const found = [command, ...lines.filter((line) => call.test(line) && /2>&1|&>|\|&/.test(line))].map(pipingOfLine);
  return found.includes("cut") ? "cut" : found.includes("piped") ? "piped" : "none";
}
