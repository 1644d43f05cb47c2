// `codex login status` knows only the stored login, which a provider's own key and CODEX_API_KEY both replace.
import { flagsIn } from "../arguments.ts";
import type { SignIn, SignInRequest } from "../host.ts";
import { readConfig, tableAt, textOf } from "./config.ts";

const SIGNED_OUT: SignIn = { signedIn: false, billing: null, source: null };
const byKey = (source: string): SignIn => ({ signedIn: true, billing: "key", source });

export async function codexSignIn({ agent, checkout, env, ask }: SignInRequest): Promise<SignIn | null> {
  const { merged } = readConfig(agent.args, env, { checkout, root: checkout, workspace: checkout });
  const id = agent.args.includes("--oss") ? "oss" : (textOf(merged.model_provider) ?? "openai");
  const provider = tableAt(merged, "model_providers", id);
  const variable = textOf(provider.env_key);
  if (variable && env[variable]?.trim()) return byKey(`${variable}, for the provider ${id}`);
  if (variable) return { ...SIGNED_OUT, source: `${variable} is not set` };
  if (id === "amazon-bedrock") return byKey("Amazon Bedrock");
  if (provider.experimental_bearer_token ?? provider.auth) return byKey(`the provider ${id}`);
  if (id !== "openai" && provider.requires_openai_auth !== true)
    return { signedIn: true, billing: null, source: `the provider ${id}` };

  const overrides = flagsIn(agent.args, "--config", "-c").flatMap(({ value }) => ["-c", value]);
  const { stdout, stderr } = await ask(["login", "status", ...overrides]);
  // The answer quotes part of a stored key, so none of its words are passed on.
  const answer = `${stdout}\n${stderr}`;
  const hasSubscription = /^Logged in using ChatGPT/m.test(answer);
  if (env.CODEX_API_KEY?.trim())
    return byKey(`CODEX_API_KEY${hasSubscription ? ", in place of your subscription" : ""}`);
  if (hasSubscription) return { signedIn: true, billing: "subscription", source: "ChatGPT" };
  if (/^(API key configured|Logged in using .*API key)/m.test(answer)) return byKey("a stored API key");
  if (/^Logged in/m.test(answer)) return { signedIn: true, billing: null, source: null };
  return /^Not logged in/m.test(answer) ? SIGNED_OUT : null;
}
