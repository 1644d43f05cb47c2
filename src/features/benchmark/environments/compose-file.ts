import { existsSync } from "node:fs";
import { join } from "node:path";
import { oneLine } from "../../../kernel/text.ts";
import { taskError } from "./environment.ts";
import { readText } from "./files.ts";

const NAMES = ["docker-compose.yaml", "docker-compose.yml", "compose.yaml", "compose.yml"];

export interface ComposeFile {
  name: string;
  text: string;
  services: Record<string, object | null>;
}

/** Reads the task's own Compose file, if it has one. */
export async function composeFileIn(context: string | null): Promise<ComposeFile | null> {
  const name = context && NAMES.find((each) => existsSync(join(context, each)));
  if (!name) return null;
  const { parse } = await import("#bundle/benchmark");
  try {
    const text = readText(join(context, name));
    return { name, text, services: parse(text, { logLevel: "error", merge: true })?.services ?? {} };
  } catch (error) {
    throw taskError(`${name}: ${oneLine((error as Error).message.split("\n")[0] ?? "", 200)}`);
  }
}
