// Temporal's real development server, on a scratch port.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client, Connection } from "@temporalio/client";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { freePort } from "./postgres.ts";
import { needs, until } from "./project.ts";

export const hasTemporal = () => spawnSync("temporal", ["--version"]).status === 0;

/** It keeps its state in a file, and so outlives a restart. */
export async function startTemporal() {
  const folder = mkdtempSync(join(tmpdir(), "loopx-temporal-"));
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  const connection = Connection.lazy({ address, channelArgs: { "grpc.max_reconnect_backoff_ms": 1000 } });
  let child: ReturnType<typeof spawn>;
  const server = {
    port,
    address,
    client: new Client({ connection }),
    async start() {
      const flags = ["--headless", "--ip", "127.0.0.1", "--port", port, "--db-filename", join(folder, "temporal.db")];
      const quick = ["--sqlite-pragma", "journal_mode=WAL", "--sqlite-pragma", "synchronous=OFF"];
      const env = { PATH: process.env.PATH, HOME: folder };
      child = spawn("temporal", ["server", "start-dev", ...flags.map(String), ...quick], { env, stdio: "ignore" });
      const ask = () => connection.workflowService.describeNamespace({ namespace: "default" });
      await until(() => connection.withDeadline(Date.now() + 1000, ask).catch(() => false), 60_000);
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async remove() {
      await connection.close();
      await server.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await server.start();
  return server;
}

/** One server for a file's tests. */
export function useTemporal() {
  const server = {};
  beforeAll(async () => void (hasTemporal() && Object.assign(server, await startTemporal())));
  beforeEach((context) => needs(context, "temporal"));
  afterAll(() => server.remove?.());
  return server;
}
