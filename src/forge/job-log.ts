// Picks the useful end out of a GitHub Actions log, in bounded memory.
import { stripVTControlCharacters } from "node:util";

const LINE_PREFIX = /^\uFEFF?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z ?|^\uFEFF/gm;
const ERROR = "##[error]";
/** Enough of a line's start to hold its timestamp and the mark of an error. */
const LINE_START_CHARS = 64;
const NEWLINE = 0x0a;

/** Yields runs of whole lines. A line that is longer than `maxChars` may lose its middle. */
async function* wholeLines(chunks: AsyncIterable<Uint8Array>, maxChars: number): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let unfinished = "";
  for await (const chunk of chunks) {
    const text = unfinished + decoder.decode(chunk, { stream: true });
    const end = text.lastIndexOf("\n") + 1;
    yield text.slice(0, end);
    unfinished = text.slice(end);
    if (unfinished.length > LINE_START_CHARS + maxChars)
      unfinished = unfinished.slice(0, LINE_START_CHARS) + unfinished.slice(-maxChars);
  }
  yield `${unfinished}${decoder.decode()}\n`;
}

/** Starts at a line if the limit leaves a whole one, and otherwise at a character. */
function lastBytes(text: string, maxBytes: number): string {
  const bytes = Buffer.from(text);
  if (bytes.length <= maxBytes) return text;
  const cut = bytes.length - maxBytes;
  const lineStart = bytes.indexOf(NEWLINE, cut - 1) + 1;
  return bytes.toString("utf8", lineStart || cut).replace(/^\uFFFD+/, "");
}

/** The log ends at its last error, since only the job's clean-up follows that. Timestamps and colours are dropped. */
export async function endOfLog(chunks: AsyncIterable<Uint8Array>, maxBytes: number): Promise<string> {
  // The margin allows for the colours and trailing blank lines that are dropped at the end.
  const maxChars = 2 * maxBytes + 1024;
  let tail = "";
  let untilError: string | null = null;
  for await (const raw of wholeLines(chunks, maxChars)) {
    const lines = raw.replace(LINE_PREFIX, "").replaceAll("\r\n", "\n");
    const error = `\n${lines}`.lastIndexOf(`\n${ERROR}`);
    if (error >= 0) untilError = (tail + lines.slice(0, lines.indexOf("\n", error))).slice(-maxChars);
    tail = (tail + lines).slice(-maxChars);
  }
  return lastBytes(stripVTControlCharacters(untilError ?? tail).trimEnd(), maxBytes);
}
