import * as v from "valibot";
import type { Message } from "../../src/features/extensions/protocol.ts";
import { clip } from "../../src/kernel/text.ts";
import { type Client, Refused } from "./client.ts";

/** OpenViking has a model read each file, and a proxy in front of it often refuses a megabyte. */
const REPORT_BYTES = 256_000;
const NAME_BYTES = 100;

const asName = (text: string) => clip(text, NAME_BYTES).replace(/[^\p{L}\p{N}_-]+/gu, "-");

/** The name comes from the message alone, so a repeat finds its file already there. */
export async function writeReport(
  client: Client,
  folder: string,
  project: string,
  report: Extract<Message, { type: "report" }>,
): Promise<void> {
  const uri = `${folder}/${asName(project)}/${asName(`${report.at.slice(0, 10)}-${report.key}`)}.md`;
  const content = clip(report.markdown.toWellFormed(), REPORT_BYTES);
  try {
    await client("content/write", v.unknown(), { uri, content, mode: "create" });
  } catch (error) {
    // A locked folder also gives 409, as CONFLICT, and then nothing was written.
    if (!(error instanceof Refused && error.code === "ALREADY_EXISTS")) throw error;
  }
}
