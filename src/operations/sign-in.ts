// Asks agents' programs whether they are signed in, and what would pay for their turns.
import { basename, resolve } from "node:path";
import type { Host, SignIn, SignInRequest } from "../hosts/host.ts";
import type { Agent, Goal } from "../kernel/records.ts";
import { askProgram } from "../process/ask.ts";
import { which } from "../process/which.ts";
import type { Context } from "./operation.ts";

export interface SignInView {
  signed_in: boolean;
  billing: SignIn["billing"];
  source: string | null;
}

/** The Workspace lists the agents every few seconds, and an agent's program is slow to start. */
const REUSE_MS = 20_000;

const answers = new Map<string, Promise<SignIn | null>>();

export function programPath(program: string, { env, project }: Context): string | null {
  return program.includes("/") ? resolve(project.checkout, program) : which(program, env);
}

/** Null if the host cannot tell. An agent that calls is told nothing, since it may see other credentials or none. */
export async function signInOf(
  context: Context,
  host: Host | undefined,
  { command, model, args }: SignInRequest["agent"],
): Promise<SignInView | null> {
  const { env, project, caller, dryRun } = context;
  const path = host?.program && programPath(command ?? host.program, context);
  if (!host?.signIn || !path || dryRun || caller.kind !== "owner") return null;
  // A wrapper script may ignore its arguments, and start a paid turn in the owner's checkout.
  if (basename(path) !== host.program) return null;
  const request = { agent: { command, model, args }, checkout: project.checkout, env };
  const key = JSON.stringify([host.name, path, request]);
  if (!answers.has(key)) {
    const ask = (words: string[]) => askProgram([path, ...words], project.checkout, env);
    answers.set(key, host.signIn({ ...request, ask }));
    setTimeout(() => answers.delete(key), REUSE_MS).unref();
  }
  const answer = await answers.get(key);
  return answer ? { signed_in: answer.signedIn, billing: answer.billing, source: answer.source } : null;
}

export function describeSignIn({ signed_in, billing, source }: SignInView): string {
  if (!signed_in) return "signed out";
  const payer = billing && { subscription: "a subscription pays", key: "a key is billed" }[billing];
  return ["signed in", payer].filter(Boolean).join(", and ") + (source ? ` (${source})` : "");
}

/** Any of the agents may get a turn, since the others stand in when the goal's own reach a usage limit. */
export async function cautionsAboutAgents(context: Context, goal: Goal, agents: Agent[]): Promise<string[]> {
  const hosts = await context.hosts();
  const { checkout } = context.project;
  const turns = { checkout, directory: resolve(checkout, goal.dir ?? ""), env: context.env, sandboxed: goal.sandbox };
  const hostOf = (agent: Agent) => hosts.find(({ name }) => name === agent.host);
  const aboutSettings = (agent: Agent): string[] =>
    (hostOf(agent)?.cautions?.({ ...turns, agent }) ?? []).map((caution) => `Agent ${agent.id}: ${caution}`);
  const cautionAbout = async (agent: Agent): Promise<string | string[]> => {
    const host = hostOf(agent);
    const signIn = await signInOf(context, host, agent);
    if (signIn?.signed_in === false) return `Agent ${agent.id} is signed out. ${host?.fixes.signed_out}`;
    if (signIn?.billing !== "key" || goal.limits.cost_micros !== null) return [];
    const price = agent.priced ? "" : `loopx agent update ${agent.id} --price INPUT,CACHED,OUTPUT, and then `;
    return (
      `Agent ${agent.id} will be billed to a key${signIn.source ? ` (${signIn.source})` : ""}, and the goal has no dollar limit.\n` +
      `To set one: ${price}loopx quota set --goal-id ${goal.id} --max-usd 10`
    );
  };
  const active = agents.filter(({ paused }) => !paused);
  return [...(await Promise.all(active.map(cautionAbout))).flat(), ...active.flatMap(aboutSettings)];
}
