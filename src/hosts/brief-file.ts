import { join } from "node:path";
import { replacePrivateFile } from "../process/files.ts";
import type { HostRequest } from "./host.ts";

/** Saves a file that only this user can read, and returns its path. */
export function writeExchangeFile({ exchange }: HostRequest, name: string, content: string): string {
  const path = join(exchange, name);
  replacePrivateFile(path, content);
  return path;
}

/**
 * The prompt for an agent that takes it as an argument. The brief itself cannot be one: Linux allows an argument
 * 128 KB, and shows it to every user of the machine.
 */
export function pointerToBrief(request: HostRequest): string {
  const path = writeExchangeFile(request, "brief.md", request.brief);
  return `Your task is in the file "${path}". Read all of it first, and then do what it says.`;
}
