import { join } from "node:path";
import * as v from "valibot";
import { contentOf } from "../../process/files.ts";
import { lastValueIn } from "../arguments.ts";
import type { SignIn, SignInRequest } from "../host.ts";
import { fromJson, lenient } from "../schemas.ts";
import { isLoaded } from "./settings.ts";

const Status = v.object({
  loggedIn: v.boolean(),
  authMethod: lenient(v.string()),
  apiProvider: lenient(v.string()),
  apiKeySource: lenient(v.string()),
  subscriptionType: lenient(v.string()),
});
type Status = v.InferOutput<typeof Status>;

const PROVIDERS: Record<string, string> = {
  bedrock: "Amazon Bedrock",
  vertex: "Google Vertex AI",
  foundry: "Microsoft Foundry",
};
const CREDENTIAL_SETTING = /"(ANTHROPIC_(API_KEY|AUTH_TOKEN)|CLAUDE_CODE_(OAUTH_TOKEN|USE_\w+)|apiKeyHelper)"/;
/** With a key in use, the status says nothing of a subscription. These settings uncover it. */
const WITHOUT_KEYS = JSON.stringify({ env: { ANTHROPIC_API_KEY: "", ANTHROPIC_AUTH_TOKEN: "" }, apiKeyHelper: "" });

export async function claudeSignIn({ agent, checkout, env, ask }: SignInRequest): Promise<SignIn | null> {
  async function statusWith(args: string[]): Promise<Status | null> {
    return fromJson(Status, (await ask([...args, "auth", "status"])).stdout);
  }

  const status = await statusWith(settingsArgs(agent.args, checkout));
  if (!status) return null;
  const { loggedIn, apiProvider = "firstParty", authMethod, subscriptionType } = status;
  if (!loggedIn) return { signedIn: false, billing: null, source: null };
  if (apiProvider !== "firstParty")
    return { signedIn: true, billing: "key", source: PROVIDERS[apiProvider] ?? apiProvider };

  // The status calls a gateway's bearer token an OAuth token, as it does a subscription's.
  const key = env.ANTHROPIC_AUTH_TOKEN ? "ANTHROPIC_AUTH_TOKEN" : status.apiKeySource;
  if (key) {
    const hidden = isSubscription(await statusWith(["--settings", WITHOUT_KEYS]));
    return { signedIn: true, billing: "key", source: hidden ? `${key}, in place of your subscription` : key };
  }
  if (authMethod === "claude.ai")
    return {
      signedIn: true,
      billing: "subscription",
      source: `Claude${subscriptionType ? ` (${subscriptionType})` : ""}`,
    };
  if (env.CLAUDE_CODE_OAUTH_TOKEN)
    return { signedIn: true, billing: "subscription", source: "CLAUDE_CODE_OAUTH_TOKEN" };
  return { signedIn: true, billing: null, source: null };
}

/** A turn takes credentials from the project's settings, but `auth status` reads those only if it is given the file. */
function settingsArgs(args: string[], checkout: string): string[] {
  const file = (
    [
      ["local", "settings.local.json"],
      ["project", "settings.json"],
    ] as const
  )
    .flatMap(([source, name]) => (isLoaded(source, args) ? join(checkout, ".claude", name) : []))
    .find((path) => CREDENTIAL_SETTING.test(String(contentOf(path)?.bytes)));
  const [settings, sources] = [lastValueIn(args, "--settings") ?? file, lastValueIn(args, "--setting-sources")];
  return [
    ...(settings ? [`--settings=${settings}`] : []),
    ...(sources === undefined ? [] : [`--setting-sources=${sources}`]),
  ];
}

function isSubscription(status: Status | null): boolean {
  return ["claude.ai", "oauth_token"].includes(status?.authMethod ?? "") && !status?.apiKeySource;
}
