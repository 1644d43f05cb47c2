import { expect, test } from "vitest";
import { LIMITS } from "../kernel/limits.ts";
import { classifyHits, hitsOfPath } from "./findings.ts";
import { parseScanConfig, redactFindings } from "./scan.ts";
import { Secrets } from "./secrets.ts";
import { TextScanner } from "./text-scanner.ts";

const PLAIN = parseScanConfig(null);
const RANDOM = ["q7Zp2LxV9", "mK4tRw8Nb", "3HsY6dJf"].join("");
const CHOSEN = ["Tr0ub", "4dor&3"].join("");
const TOKEN = `ghp_${"aB3".repeat(12)}`;
const HEADER = `-----BEGIN EC PRIVATE ${"KEY"}-----`;
const jwt = (claims) =>
  [{ alg: "HS256" }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .concat(RANDOM)
    .join(".");
const scanText = (file, text, config) => {
  const { found, comments } = new TextScanner(file, config).write(text).end();
  return classifyHits(file, [...hitsOfPath(file), ...found.values()], comments, config).findings;
};
const found = (text, config = PLAIN) => scanText("a.txt", text, config).map(({ line, rule }) => `${line} ${rule}`);

const LEAKS = {
  credential: [
    `see ${TOKEN}`,
    jwt({ sub: "ann", admin: true }),
    `DB_PASS: ${CHOSEN}`,
    `const apiKey = "${RANDOM}";`,
    `{\\"client_secret\\": \\"${RANDOM}\\"}`,
    `export STRIPE_KEY=${RANDOM}`,
    `API_TOKEN = ${RANDOM} # mine`,
    `  db_password: ${CHOSEN}`,
    `password = '${CHOSEN}'`,
    `config["secret"] = "${"9f86d081".repeat(2)}4c7a65e3b2"`,
    `<password>${CHOSEN}</password>`,
    `Server=db;Password=${CHOSEN.replace("&", "")};Pooling=true`,
    `https://api.acme.io/v1?access_token=${RANDOM}&page=2`,
    `//registry.acme.io/:_authToken=${RANDOM}`,
    `curl -H "Authorization: Bearer ${RANDOM}"`,
    `Authorization: Basic ${btoa(`ann:${CHOSEN}`)}`,
    `authorization: ${RANDOM}`,
    `curl -H "X-Api-Key: ${RANDOM}" https://api.acme.io`,
    `curl -s -u admin:${RANDOM} https://api.acme.io`,
    `mysql -u root -p${RANDOM} shop`,
    `docker login --password ${CHOSEN} registry.acme.io`,
    `deploy --api-key ${RANDOM}`,
    `machine api.acme.io login ann password ${CHOSEN}`,
    `CREATE USER app WITH PASSWORD '${CHOSEN}';`,
    `define('DB_PASSWORD', '${CHOSEN}');`,
    `os.getenv("API_KEY", "${RANDOM}")`,
    `<add key="ApiKey" value="${RANDOM}" />`,
    `https://acme.blob.core.windows.net/a?sp=r&sig=${RANDOM.repeat(2)}%3D`,
    `https://discord.com/api/webhooks/1187654321987654321/${RANDOM.repeat(3)}`,
    `https://open.feishu.cn/open-apis/bot/v2/hook/${"9f86d081-".repeat(4)}`,
    `https://api.telegram.org/bot7412589630:${RANDOM.repeat(2).slice(0, 35)}/getMe`,
    `new Webhook("whsec_${RANDOM.repeat(2)}")`,
    `new Groq("gsk_${RANDOM.repeat(2)}")`,
  ],
  "private-key": [
    `data: ${btoa(`${HEADER}\n${RANDOM.repeat(3)}`)}`,
    `${HEADER}\n${RANDOM.repeat(3)}\n`,
    `key = "${HEADER}\\n" +\n  "${RANDOM.repeat(3)}\\n"`,
  ],
  "url-password": ["db.acme.io", "db:5432"].map((host) => `postgres://app:${CHOSEN}@${host}/app`),
  "home-path": [
    "/home/ann/src",
    "at file:///Users/ann/a.js:3",
    String.raw`C:\Users\Ann Lee\x`,
    String.raw`"c:\\users\\bob\\y"`,
    String.raw`"\/home\/ann\/x"`,
    String.raw`\\wsl$\Ubuntu\home\ann`,
    "?file=%2Fhome%2Fann%2Fx",
    "C%3A%5CUsers%5Cann",
    "/mnt/c/Users/józef/z",
    "PATH=/bin:/home/ann/bin",
    "/root/clients/acme",
  ],
  "private-address": ["db is at 10.20.3.4.", "ssh ann@172.20.1.9", "http://192.168.1.1:8080", "[fd12:3456:789a::7]"],
  "internal-link": [
    "https://wiki.acme.internal/x",
    "https://git.corp.acme.io",
    "https://acme.slack.com/archives/C024BE91L",
    "DB_HOST=db.prod.internal",
    "cache.acme.corp:6379",
    "on ip-10-42-7-19.ec2.internal",
  ],
  transcript: [
    `${JSON.stringify({ parentUuid: null, type: "user", message: { content: "Hi" } })}\n`.repeat(3),
    JSON.stringify({ timestamp: "now", type: "response_item", payload: {} }),
    JSON.stringify({ role: "assistant", content: "Done" }),
    "Human: Fix it\n\nAssistant: Done",
  ],
};

test.each(Object.entries(LEAKS).flatMap(([rule, texts]) => texts.map((text, at) => [rule, at, text])))(
  "%s %i is found once, on its line",
  (rule, _at, text) => expect(found(`first\r\n${text}\r\n`)).toEqual([`2 ${rule}`]),
);

test.each([
  "Your password must be long. The secret: never reuse a token. Password: required",
  "version 10.2.3.4, v10.1.2.3, pkg==10.4.0.1, 1.10.2.3.4, 10.0.19041.1 and Chrome 10.1.2.3-beta",
  "http://127.0.0.1:3000 http://localhost [::1] 0.0.0.0 192.0.2.1 8.8.8.8 172.32.0.1 10.0.0.0/8",
  "The router is usually 192.168.1.1, and a host e.g. 192.168.1.42",
  '<path d="M3 10.5.5.5l2-3.5"/>',
  "API_KEY=your-api-key-here\nTOKEN=$GITHUB_TOKEN\nSECRET=<secret>\nPASSWORD=changeme\nDB_PASSWORD=password123",
  'password: "{{ vault_password }}"\ntoken = process.env.GITHUB_TOKEN2\nsecret = loadSecret2(name)',
  'token: "PunctuationDefinitionString", password: "current-password", passwordLabel: "Password1"',
  `key: "${RANDOM}", publicKey: "${RANDOM}", nextPageToken: "${RANDOM}"`,
  "Authorization: Bearer YOUR_ACCESS_TOKEN, and Basic authentication, or Bearer authentication",
  "postgres://user:password@db.acme.io postgres://postgres:postgres@db.acme.io https://a.io:8080/@ann",
  String.raw`/home/user/a /Users/you/b /home/$USER /home/runner/work C:\Users\<name> /root/.cache ~/x src/home/a`,
  "https://acme.io/home/ann /api/users/ann /home/index.html",
  "http://host.docker.internal:80 jdk.internal.misc this.internal settings.local.json https://acme.io/internal",
  "Use --password instead, --token $TOKEN or --secret id=npmrc2,src=.npmrc; curl -u user:password; mysql -u root -p shop2024db",
  `["API_TOKEN", "OAUTH2_SECRET"] getenv("DB_PASSWORD", "changeme") --page-token ${RANDOM}`,
  `data: ${btoa(`-----BEGIN CERTIFICATE-----\n${RANDOM.repeat(3)}`)}`,
  `--- PASS: TestParseV2 (0.00s)
PASS: TestParseV2
OLDPWD=/build1/src`,
  `Culture=neutral, PublicKeyToken=31bf3856ad364e35\ntoken: "0x${"9f86d081".repeat(5)}"`,
  'import a from "@/home/hero"; <Route path="/home/orders" /> GET /Users/2819c223-7f76-453a-919d-413861904646',
  "WORKDIR /home/nextjs/app, /home/pwuser/.cache and http://10.0.2.2:8080",
  jwt({ sub: "1234567890", name: "John Doe" }),
  `${HEADER} starts a key. State is in .loopx/ and ACTIVE_GOAL_STATE.md`,
  `messages = [\n  ${JSON.stringify({ role: "assistant", content: "Hi" })},\n]`,
])("is clean: %j", (text) => expect(found(text)).toEqual([]));

test("a carriage return alone hides nothing that follows it", () => {
  expect(found(`50% done\rdb_password: ${CHOSEN}\rversion\r10.20.3.4`)).toEqual(["1 credential", "1 private-address"]);
});

test("loop state is known by its path", () => {
  const paths = [".loopx/a", "app/.codex/goals/a", "a/ACTIVE_GOAL_STATE.md", ".codex/config.toml", "my.loopx/a"];
  expect(paths.map((path) => scanText(path, "", PLAIN).length)).toEqual([1, 1, 1, 0, 0]);
});

test("this machine's values are found and guesses stay out of logs", () => {
  const secrets = new Secrets({ DB_PASSWORD: "plain words only", API_KEY: "your-api-key-here" });
  expect(found("your-api-key-here\nplain words only", { ...PLAIN, secrets })).toEqual(["2 credential"]);
  const text = `secret = "${RANDOM}" at 10.20.3.4`;
  expect(secrets.redact(text)).toBe(text);
  expect(redactFindings(text, PLAIN)).toBe(
    'secret = "[redacted: value of a secret name]" at [redacted: private address]',
  );
});

test.each([
  [`${TOKEN} # loopx-allow credential: revoked`, []],
  [`<!-- loopx-allow home-path, credential: revoked -->\n${TOKEN}`, []],
  [`# loopx-allow credential: revoked\n\n${TOKEN}`, ["3 credential"]],
  [`${TOKEN} # loopx-allow credential: revoked\n${TOKEN}`, ["2 credential"]],
  [`${TOKEN} # loopx-allow home-path: another rule`, ["1 credential"]],
  [`${TOKEN} /* loopx-allow credential: */ more`, ["1 credential"]],
])("an allow comment needs the rule and a reason, and reaches one line (%#)", (text, expected) => {
  expect(found(text)).toEqual(expected);
});

test("what lies across the edge of a window is found once, and its comment is heard", () => {
  for (const shift of [-30, -1, 0, 1]) {
    const lead = `${"\n".repeat(9)}${" ".repeat(LIMITS.scanWindowChars - 9 + shift)}`;
    const rest = " ".repeat(LIMITS.scanWindowChars);
    expect(found(`${lead}${TOKEN}${rest}\n${TOKEN}`)).toEqual(["10 credential", "11 credential"]);
    expect(found(`${lead}${TOKEN}${rest}# loopx-allow credential: revoked`)).toEqual([]);
  }
});

const pattern = (regex) => `[[boundary.patterns]]\nname = "codename"\nregex = ${regex}\n`;

test("a project's pattern is a rule of its own, which does not find itself", () => {
  const toml = pattern("'(?i)blue falcon'");
  const config = parseScanConfig(toml);
  expect([found("\nBlue Falcon", config), scanText("loopx.toml", toml, config)]).toEqual([["2 codename"], []]);
  expect(redactFindings("Blue Falcon flies", config)).toBe("[redacted: project pattern] flies");
});

test("a pattern that backtracks without end stops the scan, by name", () => {
  expect(() => found(`${"a".repeat(80)}!`, parseScanConfig(pattern("'(a+)+$'")))).toThrow(/"codename".*a\.txt/);
});

test.each([
  [pattern("'falcon('"), /"codename" is broken: Unterminated group/],
  [pattern(String.raw`"falcon\d"`), /line 3.*single quotes/],
  [pattern(String.raw`"\bfalcon"`), /regex has \\b.*single quotes/],
  ["[[boundary.allow]]\npath = 'a'\nrule = 'credential'", /boundary.allow\[1\].reason is missing/],
  ["[[boundary.allow]]\npath = 'a'\nrule = 'secret'\nreason = 'x'", /no rule "secret"/],
  ["[boundary.patterns]\nname = 'a'", /double brackets/],
  ["[[boundry.patterns]]", /"boundry" is not known/],
])("broken settings name their cause, and quote no pattern (%#)", (toml, cause) => {
  expect(() => parseScanConfig(toml)).toThrow(cause);
  expect(() => parseScanConfig(toml)).not.toThrow(/falcon/);
});
