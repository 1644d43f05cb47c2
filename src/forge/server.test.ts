import { expect, test } from "vitest";
import { repoOfRemote, serverFor, serverOfRemote, tokenVariablesFor } from "./server.ts";

const GITHUB = { api_url: "https://api.github.com", host: "github.com" };
const TENANT = { api_url: "https://api.acme.ghe.com", host: "acme.ghe.com" };
const OWN = { api_url: "https://git.example.com:8443/api/v3", host: "git.example.com:8443" };
const CONFIGURED = { GITHUB_API_URL: ` ${OWN.api_url}/` };

test.each([
  ["WWW.GitHub.com", {}, GITHUB],
  ["acme.ghe.com", {}, TENANT],
  ["github.com", CONFIGURED, OWN],
  ["github.com", { GITHUB_API_URL: GITHUB.api_url }, GITHUB],
  [OWN.host, { GH_HOST: OWN.host }, OWN],
  ["gitlab.com", { GH_HOST: OWN.host }, null],
  ["github.com.example.com", {}, null],
  ["notghe.com", {}, null],
  ["", {}, null],
])("the server for an issue at %j with %j", (host, env, server) => {
  expect(serverFor(host, env)).toEqual(server);
});

test("a GITHUB_API_URL that is no URL is a usage error", () => {
  expect(() => serverFor("github.com", { GITHUB_API_URL: "github" })).toThrow("GITHUB_API_URL is not a URL.");
});

test.each([
  ["github.com:443", {}, GITHUB],
  ["acme.ghe.com", {}, TENANT],
  ["git.example.com", CONFIGURED, OWN],
  ["git.example.com:22", { GH_HOST: OWN.host }, OWN],
  ["gitlab.com", CONFIGURED, null],
  ["gitlab.com", { GITHUB_API_URL: "github" }, null],
])("the server for a remote at %s with %j", (host, env, server) => {
  expect(serverOfRemote(host, env)).toEqual(server);
});

test.each([
  ["https://github.com/acme/shop.js", "github.com"],
  ["https://robin@www.GitHub.com/acme/shop.js.git/", "github.com"],
  ["http://127.0.0.1:8080/acme/shop.js.git", "127.0.0.1:8080"],
  ["ssh://git@ssh.github.com:443/acme/shop.js.git", "github.com"],
  ["git@github.com:acme/shop.js.git", "github.com"],
  ["acme@acme.ghe.com:/acme/shop.js", "acme.ghe.com"],
  ["git.example.com:acme/shop.js", "git.example.com"],
])("the remote %s is on %s", (url, host) => {
  expect(repoOfRemote(url)).toEqual({ host, name: { owner: "acme", repo: "shop.js" } });
});

test.each([
  "/srv/shop.git",
  "acme/shop",
  "./a:b/c",
  "C:/acme/shop",
  "file:///acme/shop",
  "https://github.com/acme",
  "git@gitlab.com:a/b/c",
])("%s names no repository", (url) => expect(repoOfRemote(url)).toBeNull());

test("github.com's token goes to another server only while GITHUB_API_URL names that server", () => {
  const cloud = ["GH_TOKEN", "GITHUB_TOKEN"];
  const own = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];
  for (const server of [GITHUB, TENANT])
    expect(tokenVariablesFor(server, CONFIGURED)).toEqual({ own: cloud, fallback: [] });
  expect(tokenVariablesFor(OWN, CONFIGURED)).toEqual({ own, fallback: cloud });
  for (const env of [{}, { GH_HOST: OWN.host }, { GITHUB_API_URL: GITHUB.api_url }])
    expect(tokenVariablesFor(OWN, env)).toEqual({ own, fallback: [] });
});
