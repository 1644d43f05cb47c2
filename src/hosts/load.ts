import { HOST_NAMES } from "./catalogue.ts";
import type { Host } from "./host.ts";

/** Importing by name keeps the catalogue the only list of hosts. */
export function loadHosts(): Promise<Host[]> {
  return Promise.all(HOST_NAMES.map(async (name): Promise<Host> => (await import(`./known/${name}.ts`))[name]));
}
