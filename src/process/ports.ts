// Gives each workspace a range of ports of its own, so that servers in several workspaces can run at once.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import type { Server } from "node:net";
import { join } from "node:path";
import { ifPossible } from "../kernel/if-possible.ts";
import { LIMITS } from "../kernel/limits.ts";
import { readIfThere } from "./files.ts";

/** The ranges lie above the ports of well-known servers, and below those that the system hands out by itself. */
const FIRST_PORT = 20_000;
const RANGES = 1000;

/** Any other error, as where there is no IPv6, says nothing about the port. */
function isInUse(server: Server, port: number, host: string): Promise<boolean> {
  return new Promise((resolve) => {
    server.once("error", ({ code }: NodeJS.ErrnoException) => resolve(code === "EADDRINUSE"));
    server.listen({ port, host }, () => server.close(() => resolve(false)));
  });
}

async function isFree(first: number): Promise<boolean> {
  const { createServer } = await import("node:net");
  const ports = Array.from({ length: LIMITS.portsPerWorkspace }, (_, at) => first + at);
  const inUse = await Promise.all(
    ports.flatMap((port) => ["127.0.0.1", "::1"].map((host) => isInUse(createServer(), port, host))),
  );
  return !inUse.includes(true);
}

/** A reservation is a file that names its workspace's folder, and it lapses when that folder is removed. */
function reserve(file: string, folder: string): boolean {
  const holder = readIfThere(file);
  if (holder === folder) return true;
  if (holder && !existsSync(holder)) rmSync(file, { force: true });
  ifPossible(() => writeFileSync(file, folder, { flag: "wx" }));
  return readIfThere(file) === folder;
}

/** Returns the range's first port. All of a user's projects share `reservations`, a folder. */
export async function reservePorts(reservations: string, folder: string): Promise<number> {
  mkdirSync(reservations, { recursive: true });
  // The search starts at a place that follows from the folder, so that a workspace finds its own range again.
  const start = [...folder].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
  const portOf = (tries: number): number => FIRST_PORT + ((start + tries) % RANGES) * LIMITS.portsPerWorkspace;
  for (let tries = 0; tries < RANGES; tries++) {
    const file = join(reservations, String(portOf(tries)));
    if (!reserve(file, folder)) continue;
    if (await isFree(portOf(tries))) return portOf(tries);
    rmSync(file, { force: true });
  }
  // With every range taken, sharing one does less harm than stopping the work.
  return portOf(0);
}
