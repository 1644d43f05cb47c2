// `loopx dashboard`: serves the Workspace and the HTTP API.

import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import { execute, projectOf } from "../app/execute.ts";
import { loopxCommand } from "../controller/workers.ts";
import { terminalCommand } from "../features/feature.ts";
import type { ProcessId } from "../kernel/records.ts";
import { between, type FlagsOf, id, optional, toggle } from "../operations/fields.ts";
import { connectProject } from "../operations/stores.ts";
import { lines, paint, paragraphs } from "../presentation/layout.ts";
import { readIfThere, replaceFile } from "../process/files.ts";
import { isAlive, thisProcess } from "../process/identity.ts";
import { findChromium, launcherPath, openInBrowser, writeLauncher } from "./desktop.ts";
import type { Terminal } from "./terminal.ts";

const hostName = v.pipe(
  id,
  v.transform((name) => name.toLowerCase().replace(/^https?:\/\/|\/$/g, "")),
  v.regex(/^[a-z0-9.-]+(:\d+)?$/, "must be one host name, such as laptop.example.ts.net"),
);

const FLAGS = {
  port: optional(between(0, 65535), "N", "The port on loopback (4747, or the next that is free)"),
  no_open: toggle("Do not open a browser"),
  app: toggle("Open it in a window of its own, through a Chromium-family browser"),
  install_app: toggle("Write a desktop launcher that starts the server and that window"),
  allow_host: optional(hostName, "NAME", "The host name of a tunnel that leads here"),
  new_token: toggle("Make a new token, so that every earlier link stops working"),
};

export const dashboard = terminalCommand({
  name: "dashboard",
  summary: "Serve the Workspace, a web app, and the HTTP API",
  example: "--app",
  fields: FLAGS,
  show: serveDashboard,
});

async function serveDashboard(terminal: Terminal, input: FlagsOf<typeof FLAGS>): Promise<void> {
  // Importing the server late saves other commands 1.2 times `node -e 0`.
  const { agentsToken, ownersToken, ticketFor } = await import("../server/access.ts");
  const { listen } = await import("../server/listen.ts");
  const session = { ...terminal.session(false), confirm: null, stream: () => {}, lasting: true };
  const { env } = session;
  const project = projectOf({ name: "dashboard", callers: "owner", project: "connects" }, session);
  const launcher = loopxCommand({ project }, "dashboard", "--app", ...(input.port ? [`--port=${input.port}`] : []));
  const webFolder = join(dirname(launcher[1] ?? ""), "web");
  const chromium = input.app && !input.no_open ? findChromium(env) : null;
  if (terminal.globals.dryRun)
    return terminal.showPlan([
      input.install_app ? `Write ${launcherPath(project, env)}` : `Serve ${project.root} on loopback`,
    ]);
  if (input.install_app) {
    const path = writeLauncher(project, launcher, join(webFolder, "icon.svg"), env);
    return terminal.succeed({ path }, () => `Wrote ${path}\nIt starts the Workspace in a window of its own.\n`);
  }

  await execute(connectProject, {}, session);
  const token = ownersToken(project, input.new_token === true);
  const record = join(project.home, "dashboard.json");
  const last: { runner: ProcessId; port: number } | null = JSON.parse(readIfThere(record) || "null");
  // A desktop launcher may be clicked many times, so it reuses a server that is running.
  const reused = input.app &&
    !input.allow_host &&
    last &&
    (input.port ?? last.port) === last.port &&
    isAlive(last.runner) && { port: last.port, closed: null };
  const access = {
    token: () => ownersToken(project, false),
    cookie: `loopx-${basename(project.home)}`,
    otherHost: input.allow_host,
  };
  terminal.catchSignals();
  const { port, closed } =
    reused || (await listen({ session: { ...session, project: project.checkout }, access, webFolder }, input.port));
  if (!reused) replaceFile(record, JSON.stringify({ runner: thisProcess(), port }));

  const origin = `http://127.0.0.1:${port}`;
  const url = `${origin}/?token=${token}`;
  terminal.succeed({ url, token, agent_token: agentsToken(token), port }, () => {
    const tunnel =
      input.allow_host && `Through your tunnel: ${paint.cyan(`https://${input.allow_host}/?token=${token}`)}`;
    const caution = "Whoever has this link can do all that you can. Ctrl-C ends the server; workers go on.";
    return `${paragraphs(lines(`The Workspace of ${project.root}`, paint.cyan(url), tunnel), paint.dim(caution))}\n`;
  });
  if (!input.no_open && (chromium || terminal.interactive))
    openInBrowser(`${origin}/?token=${ticketFor(token)}`, chromium, env);
  await closed;
}
