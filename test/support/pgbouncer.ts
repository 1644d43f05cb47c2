// A real PgBouncer in transaction mode, in front of a server from `startPostgres`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort, PASSWORD, serverUser, urlOf } from "./postgres.ts";

export const PGBOUNCER = [...process.env.PATH.split(":"), "/usr/sbin"]
  .map((folder) => join(folder, "pgbouncer"))
  .find(existsSync);

export function needsPgBouncer(context) {
  if (!PGBOUNCER && process.env.CI) throw new Error("CI needs pgbouncer");
  if (!PGBOUNCER) context.skip("needs pgbouncer");
}

/** `more` holds settings of pgbouncer.ini. Its files are in the server's folder, and are removed with it. */
export async function startPgBouncer(server, more = {}) {
  const port = await freePort();
  const [ini, users, log] = ["ini", "users", "log"].map((kind) => join(server.folder, `pgbouncer-${port}.${kind}`));
  const settings = {
    ...{ listen_addr: "127.0.0.1", listen_port: port, unix_socket_dir: "", logfile: log },
    ...{ auth_type: "scram-sha-256", auth_file: users, pool_mode: "transaction", default_pool_size: 2 },
    // Each transaction then gets another server connection than the last, where there is one.
    server_round_robin: 1,
    ...more,
  };
  const lines = Object.entries(settings).map((pair) => pair.join(" = "));
  writeFileSync(ini, `[databases]\n* = host=127.0.0.1 port=${server.port}\n[pgbouncer]\n${lines.join("\n")}\n`);
  writeFileSync(users, `"loopx" "${PASSWORD}"\n`);
  const child = spawn(PGBOUNCER, [ini], { ...serverUser(), env: {}, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  await new Promise((resolve, reject) => {
    let said = "";
    const hear = (text) => {
      said += text;
      if (said.includes("process up")) resolve(child.stderr.off("data", hear).resume());
    };
    child.stderr.on("data", hear);
    exited.then(() => reject(new Error(`PgBouncer did not start: ${said}`)), reject);
  });
  return { port, log, url: urlOf({ port }), stop: async () => void (child.kill("SIGKILL") && (await exited)) };
}
