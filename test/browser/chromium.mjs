// The Chromium on PATH, kept off the network. The tests and the screenshot share it.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export function launchChromium() {
  const path = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  if (!path) throw new Error("There is no chromium on PATH.");
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  const executablePath = join(import.meta.dirname, "chromium.sh");
  return chromium.launch({ executablePath, args, env: { ...process.env, CHROMIUM: path } });
}
