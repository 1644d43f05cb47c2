// What Claude Code and Codex say of their sign-in, held against the key that a turn then sends.
import { spawnSync } from "node:child_process";
import { describe, expect, type TestContext, test } from "vitest";
import { INVENTED_KEY } from "./pinned.ts";
import { type Name, setUp } from "./set-up.ts";

async function signedOut(context: TestContext, name: Name) {
  const made = await setUp(context, name, undefined, { credentials: "none" });
  const { host, checkout, env } = made;
  async function ask(args: string[]) {
    const { status, stdout, stderr } = spawnSync(name, args, { cwd: checkout, env, encoding: "utf8" });
    return { code: status, stdout, stderr };
  }
  const signIn = (args: string[] = []) =>
    host.signIn?.({ agent: { command: null, model: null, args }, checkout, env, ask });
  return { ...made, signIn };
}

const pays = (billing: string, source: string) => ({ signedIn: true, billing, source });

describe.concurrent("claude", () => {
  const login = { accessToken: "stored", expiresAt: 4e12, scopes: ["user:inference"], subscriptionType: "max" };

  test("an exported key pays in place of a stored subscription", async (context) => {
    const { signIn, write, home, env, model, run } = await signedOut(context, "claude");
    expect(await signIn()).toEqual({ signedIn: false, billing: null, source: null });
    write(home, { ".claude/.credentials.json": { claudeAiOauth: login } });
    expect(await signIn()).toEqual(pays("subscription", "Claude (max)"));
    env.ANTHROPIC_API_KEY = INVENTED_KEY;
    expect(await signIn()).toEqual(pays("key", "ANTHROPIC_API_KEY, in place of your subscription"));
    expect(model.keys).toEqual([]);
    await run();
    expect(model.keys).toEqual([INVENTED_KEY]);
  });

  test.for([
    ["ANTHROPIC_API_KEY", pays("key", "ANTHROPIC_API_KEY")],
    ["ANTHROPIC_AUTH_TOKEN", pays("key", "ANTHROPIC_AUTH_TOKEN")],
    ["CLAUDE_CODE_OAUTH_TOKEN", pays("subscription", "CLAUDE_CODE_OAUTH_TOKEN")],
    ["CLAUDE_CODE_USE_BEDROCK", pays("key", "Amazon Bedrock")],
    ["CLAUDE_CODE_USE_VERTEX", pays("key", "Google Vertex AI")],
  ] as const)("with only %s", async ([variable, expected], context) => {
    const { signIn, env, model } = await signedOut(context, "claude");
    // The clouds' own sign-in is off, and their addresses are the scripted model's.
    Object.assign(env, { CLAUDE_CODE_SKIP_BEDROCK_AUTH: "1", ANTHROPIC_BEDROCK_BASE_URL: model.url });
    Object.assign(env, { CLAUDE_CODE_SKIP_VERTEX_AUTH: "1", ANTHROPIC_VERTEX_BASE_URL: model.url, [variable]: "1" });
    expect(await signIn()).toEqual(expected);
  });

  test("a key from the checkout's settings or the agent's arguments counts", async (context) => {
    const { signIn, write, checkout, model, run } = await signedOut(context, "claude");
    expect(await signIn(["--settings", '{"apiKeyHelper":"echo invented"}'])).toEqual(pays("key", "apiKeyHelper"));
    write(checkout, { ".claude/settings.local.json": { env: { ANTHROPIC_API_KEY: INVENTED_KEY } } });
    expect(await signIn()).toEqual(pays("key", "ANTHROPIC_API_KEY"));
    await run();
    expect(model.keys).toEqual([INVENTED_KEY]);
  });
});

describe.concurrent("codex", () => {
  test("a provider with env_key needs that variable", async (context) => {
    const { signIn, env } = await signedOut(context, "codex");
    expect(await signIn()).toEqual({ signedIn: false, billing: null, source: "SCRIPTED_KEY is not set" });
    env.SCRIPTED_KEY = INVENTED_KEY;
    expect(await signIn()).toEqual(pays("key", "SCRIPTED_KEY, for the provider scripted"));
  });

  test("an exported key pays in place of a stored subscription", async (context) => {
    const { signIn, write, configure, home, env, model, run } = await signedOut(context, "codex");
    const provider = `[model_providers.login]\nname = "Login"\nbase_url = "${model.url}/v1"\nrequires_openai_auth = true`;
    configure(`chatgpt_base_url = "${model.url}"`, provider);
    const args = ["-c", "model_provider=login"];
    expect(await signIn(args)).toEqual({ signedIn: false, billing: null, source: null });
    write(home, { ".codex/auth.json": { OPENAI_API_KEY: "stored-for-the-tests" } });
    expect(await signIn(args)).toEqual(pays("key", "a stored API key"));

    // loopx-allow credential: invented for this test
    const tokens = { id_token: "e30.e30.invented", access_token: "stored", refresh_token: "stored" };
    write(home, { ".codex/auth.json": { auth_mode: "chatgpt", tokens, last_refresh: new Date() } });
    expect(await signIn(args)).toEqual(pays("subscription", "ChatGPT"));
    env.CODEX_API_KEY = INVENTED_KEY;
    expect(await signIn(args)).toEqual(pays("key", "CODEX_API_KEY, in place of your subscription"));
    expect(model.keys).toEqual([]);
    await run({ agent: { args } });
    expect(model.keys).toEqual([INVENTED_KEY]);
  });
});
