// A real PostgreSQL server of the tests' own, on a scratch port.
import { execFileSync } from "node:child_process";
import { createHash, createHmac, pbkdf2Sync, randomBytes } from "node:crypto";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";
const folders = [
  ...process.env.PATH.split(":"),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
];
export const POSTGRES_FOLDER = folders.find((folder) => existsSync(join(folder, "initdb")));

/** It has characters that a URL must escape. */
export const PASSWORD = ["Pw", "9f/3k", "x7Qz"].join("@");

const QUICK = " -c autovacuum=off -c jit=off -c synchronous_commit=off -c full_page_writes=off -c track_counts=off";

export function needsPostgres(context) {
  if (!POSTGRES_FOLDER && process.env.CI) throw new Error("CI needs PostgreSQL");
  if (!POSTGRES_FOLDER) context.skip("needs PostgreSQL (initdb)");
}

export async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export function urlOf({ port, password = PASSWORD, database = "postgres", user = "loopx" }) {
  const url = new URL(`postgres://127.0.0.1:${port}/${database}`);
  return Object.assign(url, { username: user, password: encodeURIComponent(password) }).href;
}

export async function query(url, text, values) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  return client
    .query(text, values)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function serverUser() {
  const idOf = (flag) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  return process.getuid() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
}

/** The password as PostgreSQL stores it for SCRAM. With the default 4,096 rounds, a login outlasts most commands. */
function hashedOnce(password) {
  const salt = randomBytes(16);
  const salted = pbkdf2Sync(password, salt, 1, 32, "sha256");
  const [clientKey, serverKey] = ["Client Key", "Server Key"].map((name) =>
    createHmac("sha256", salted).update(name).digest(),
  );
  const storedKey = createHash("sha256").update(clientKey).digest("base64");
  return `SCRAM-SHA-256$1:${salt.toString("base64")}$${storedKey}:${serverKey.toString("base64")}`;
}

/**
 * Without `durable` it never waits for the disk, which loses nothing unless the machine itself goes down.
 * With `quick` it also saves work on logins and upkeep, and may lose commits in a crash.
 */
export async function startPostgres({ durable = false, quick = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "loopx-pg-"));
  const data = join(folder, "data");
  const user = serverUser();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(POSTGRES_FOLDER, program), args, {
      ...user,
      cwd: folder,
      env: { LC_ALL: "C.UTF-8" },
      stdio: "pipe",
    });
  writeFileSync(join(folder, "password"), quick ? hashedOnce(PASSWORD) : PASSWORD);
  run(
    "initdb",
    "--no-sync",
    "-D",
    data,
    "-U",
    "loopx",
    "-E",
    "UTF8",
    "-A",
    "scram-sha-256",
    "--pwfile",
    join(folder, "password"),
  );
  const port = await freePort();
  const settings = `-p ${port} -h 127.0.0.1 -k ${folder} -c max_connections=300 -c fsync=${durable ? "on" : "off"}${quick ? QUICK : ""}`;
  const server = {
    port,
    folder,
    url: urlOf({ port }),
    start: () => void run("pg_ctl", "start", "-w", "-D", data, "-l", join(folder, "log"), "-o", settings),
    /** "immediate" is a crash, from which it recovers by its log. */
    stop: (mode = "fast") => void run("pg_ctl", "stop", "-w", "-D", data, "-m", mode),
    remove() {
      if (existsSync(join(data, "postmaster.pid"))) server.stop("immediate");
      rmSync(folder, { recursive: true, force: true });
    },
  };
  server.start();
  return server;
}
