const WORD = /(?:"(?:\\.|[^"\\])*"?|'[^']*'?|\\.?|[^\s"'\\])+/gs;
const PART = /"((?:\\.|[^"\\])*)"?|'([^']*)'?|\\(.?)|([^"'\\]+)/gs;

/**
 * A line's words, of which the last is the one being typed, and may be empty or have an open quote.
 * `~` and variables are filled in, for the sake of --project. Nothing is run.
 */
export function wordsOf(line: string, env: NodeJS.ProcessEnv): string[] {
  const expand = (text: string): string => text.replace(/\$\{?(\w+)\}?/g, (_, name: string) => env[name] ?? "");
  const unquote = (_: string, double?: string, single?: string, escaped?: string, bare?: string): string =>
    single ?? escaped ?? expand(double?.replace(/\\(["\\])/g, "$1") ?? bare ?? "");
  // The NUL turns the position after a trailing space into an empty last word.
  const words = `${line.replaceAll("\\\n", "")}\0`.match(WORD) ?? [];
  return words.map((word) =>
    word
      .replace("\0", "")
      .replace(/^~(?=\/|$)/, "$HOME")
      .replace(PART, unquote),
  );
}
