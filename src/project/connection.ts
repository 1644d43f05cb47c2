// Stores a project's PostgreSQL connection. The password is kept outside the project's folder.

import { linkSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { basename, join } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { Refusal } from "../kernel/refusal.ts";
import { slug } from "../kernel/text.ts";
import { readIfThere, replaceFile, replacePrivateFile } from "../process/files.ts";
import { type Address, isSameDatabase, parseAddress } from "../store/postgres/address.ts";
import { saveSetting, settingsOf } from "../store/settings.ts";
import { prepareHome } from "./home.ts";
import { type Connection, connectionFile, isConnected, type Project } from "./project.ts";
import type { ProjectRuntime } from "./runtime.ts";

export const DATABASE_VARIABLE = "LOOPX_DATABASE_URL";

const loginFile = ({ home }: Project): string => join(home, "database-login.json");

export function addressOf(text: string, source: string, env: NodeJS.ProcessEnv): Address {
  const { url, password } = parseAddress(text, source);
  return { url, password: password ?? (env.PGPASSWORD || null) };
}

export function addressIn(env: NodeJS.ProcessEnv): Address | null {
  return env[DATABASE_VARIABLE] ? addressOf(env[DATABASE_VARIABLE], DATABASE_VARIABLE, env) : null;
}

export function randomName(stem: string): string {
  return `${slug(stem).slice(0, 24)}-${Math.random().toString(36).slice(2, 8).padEnd(6, "0")}`;
}

/** The machine's name is stored beside its workspaces, and lost with them. A host name may not be unique. */
function machineOf(project: Project, readOnly = false): string {
  const file = join(project.home, "machine");
  const known = readIfThere(file);
  if (known) return known;
  const name = randomName(hostname().split(".")[0] ?? "");
  if (readOnly) return name;
  prepareHome(project);
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, name, { flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    // Another process was first.
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  } finally {
    rmSync(draft);
  }
  return machineOf(project);
}

export function connectedTo(project: Project, connection: Connection, readOnly = false): Project {
  return { ...project, connection, machine: machineOf(project, readOnly) };
}

function storedConnection(project: Project, env: NodeJS.ProcessEnv): Connection | null {
  const saved = readIfThere(connectionFile(project));
  if (saved === null) return null;
  const stored: Omit<Connection, "password"> = JSON.parse(saved);
  const login: Address | null = JSON.parse(readIfThere(loginFile(project)) ?? "null");
  if (login && isSameDatabase(login.url, stored.url)) return { ...stored, ...login };
  return { ...stored, password: env.PGPASSWORD || null };
}

/** LOOPX_DATABASE_URL may give another login for the project's database, but never moves the project. */
export function withConnection(
  project: Project,
  env: NodeJS.ProcessEnv,
  { mayDiffer = false, readOnly = false } = {},
): Project {
  const [stored, given] = [storedConnection(project, env), addressIn(env)];
  if (stored && given && isSameDatabase(stored.url, given.url))
    return connectedTo(project, { ...stored, url: given.url, password: given.password ?? stored.password }, readOnly);
  if (given && !mayDiffer && isConnected(project)) {
    const where = stored ? stored.url : "SQLite";
    const hint = `Unset the variable, or move the state there: loopx store move --to "$${DATABASE_VARIABLE}"`;
    const message = `This project's state is in ${where}, but ${DATABASE_VARIABLE} names ${given.url}.`;
    throw new Refusal("wrong_state", message, hint);
  }
  return stored ? connectedTo(project, stored, readOnly) : project;
}

/** Saves the login for an agent's own `loopx` commands, which do not inherit LOOPX_DATABASE_URL. */
export function saveLogin(project: Project): void {
  if (!project.connection) return;
  const saved: Address | null = JSON.parse(readIfThere(loginFile(project)) ?? "null");
  // Another user's login, given for one command, must not become the agents'.
  if (saved && saved.url !== project.connection.url && isSameDatabase(saved.url, project.connection.url)) return;
  const login = JSON.stringify({ url: project.connection.url, password: project.connection.password });
  if (readIfThere(loginFile(project)) !== login) replacePrivateFile(loginFile(project), login);
}

export function saveConnection(project: Project): void {
  rmSync(loginFile(project), { force: true });
  if (!project.connection) {
    rmSync(connectionFile(project), { force: true });
    return;
  }
  saveLogin(project);
  const { password: _password, ...stored } = project.connection;
  replaceFile(connectionFile(project), `${JSON.stringify(stored, null, 2)}\n`);
}

/** Removes the database login from the environment that LoopX's child processes inherit. */
export function withoutLogin({ connection }: Project, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const password = connection?.password;
  if (!password && !env[DATABASE_VARIABLE]) return env;
  const forms = password ? [`:${password}@`, `password=${password}`, `password='${password}'`] : [];
  const hasIt = (name: string, value = ""): boolean =>
    name === DATABASE_VARIABLE ||
    (/PASS/i.test(name) && value === password) ||
    [value, percentDecoded(value)].some((text) => forms.some((form) => text.includes(form)));
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => !hasIt(name, value)));
}

/** Returns the project's id, and creates one on first use. */
export async function projectIdOf({ db, project }: Pick<ProjectRuntime, "db" | "project">): Promise<string> {
  return db.write(async (sql) => {
    const { id } = await settingsOf(sql);
    if (id) return id;
    const made = randomName(basename(project.root));
    await saveSetting(sql, "id", made);
    return made;
  }, "project id");
}
