// Finds the project that a checkout belongs to, among those in a database, or sets up a new one.

import { basename } from "node:path";
import type { Checkout } from "../git/checkout.ts";
import { projectsOn } from "../git/remote.ts";
import { Refusal } from "../kernel/refusal.ts";
import { slug, someOf } from "../kernel/text.ts";
import type { Address } from "../store/postgres/address.ts";
import { noSuchProject } from "../store/postgres/postgres.ts";
import { type ListedProject, projectsIn } from "../store/postgres/schema.ts";
import { connectedTo, randomName } from "./connection.ts";
import { openState } from "./database.ts";
import { fingerprint } from "./home.ts";
import type { Project } from "./project.ts";

export interface JoinRequest {
  address: Address;
  name: string | undefined;
  remote: string | undefined;
}

/** A project that has moved away and back is here under another name. */
function successorOf(all: ListedProject[], name: string): string {
  const left = all.find((each) => each.name === name && each.hasMoved);
  return (left?.id && all.find(({ id, hasMoved }) => id === left.id && !hasMoved)?.name) || name;
}

const bare = (url: string): string => url.replace(/(\.git)?\/*$/, "");

/** Finds the project by the refs on the named remote or, with none named, by the URLs of the checkout's remotes. */
async function matching(all: ListedProject[], checkout: Checkout, ids: string[] | null): Promise<string | undefined> {
  const own = [...(await checkout.remotes()).values()].map(bare);
  const names = all
    .filter(({ id = "", remote }) => (ids ? ids.includes(id) : remote && own.includes(bare(remote))))
    .map(({ name }) => successorOf(all, name));
  if (new Set(names).size <= 1) return names[0];
  const message = `More than one project uses that remote: ${someOf(names, 10)}.`;
  throw new Refusal("invalid_input", message, `Say which: --name ${names[0]}`);
}

/** Two machines that start at once with one remote arrive at one name. */
function newName({ root }: Project, remote: string | undefined): string {
  if (!remote) return randomName(basename(root));
  return `${slug(basename(bare(remote))).slice(0, 24)}-${fingerprint(bare(remote)).slice(-6)}`;
}

/** Writes nothing into the project's folder. `joined` says whether the database had the project already. */
export async function join(
  project: Project,
  checkout: Checkout,
  { address, name: given, remote }: JoinRequest,
  env: NodeJS.ProcessEnv,
): Promise<{ project: Project; joined: boolean }> {
  const all = await projectsIn(address);
  const ids = remote ? await projectsOn(remote, env) : null;
  const known = project.connection && successorOf(all, project.connection.name);
  const name = given ?? known ?? (await matching(all, checkout, ids)) ?? newName(project, remote);
  const joined = all.some((each) => each.name === name);
  // A checkout that was connected before must not silently get an empty state.
  if (project.connection && !joined) throw noSuchProject(address.url, name);
  const connected = connectedTo(project, { ...address, name });
  await (await openState(connected, env, { create: true })).close();
  return { project: connected, joined };
}
