// Credentials recognised by their context. These rules guess, so logs and the validation of a turn do not use them.
import { around, type Detector, detector } from "./rule.ts";
import { isReference, isStandIn, looksLikePassword, looksRandom } from "./values.ts";

const QUOTE = String.raw`\\?["'\x60]`;
const ASSIGNMENT = new RegExp(
  String.raw`(?<word>key|secret|token|pass(?:word|wd|phrase)?|pwd|credentials?|auth)(?:_(?:base|value|prod|production|live)|_?\d)?` +
    String.raw`(?:(?:${QUOTE}\]?)?(?:: ?(?:str|string|&str))?(?<sign>[ \t]{0,40}(?::=|=>|[=:])[ \t]{0,40})(?<quote>${QUOTE})?|(?<tag>>))` +
    String.raw`(?=(?<value>[^\s"'\x60\\<]{8,500})(?<next>[^]?))`,
  "dgi",
);
/** The words that mark a "key" as a secret, and not as the key of a map or a cache. */
const SECRET_KEY =
  /(?:api|access|secret|private|signing|encryption|master|auth|account|license|client|app|service|subscription)[-_.]?$/i;
const NO_SECRET =
  /(?:public(?:key)?|pub|publishable|site|cache|idempotency|gpg|page|next|continuation|sync|by|com)[-_.]?$/i;

function isAssignedSecret(whole: string, match: RegExpExecArray): boolean {
  const { word = "", sign = "", quote, tag, next = "" } = match.groups ?? {};
  const [before] = around(match, 100);
  if (NO_SECRET.test(before)) return false;
  // A test runner's "PASS:" and a shell's OLDPWD only look like passwords.
  if ((word === "PASS" && sign.startsWith(":") && !/\w$/.test(before)) || /\bOLD$/.test(before)) return false;
  const isVariable = word === "KEY" && before.endsWith("_");
  if (/^key$/i.test(word) && !isVariable && !SECRET_KEY.test(before)) return false;
  const inList = !quote && /[?&;][\w-]*$/.test(before);
  const value = inList ? (whole.split(/[&;)]/)[0] ?? "") : whole;
  // Forty hex digits are a public blockchain address. A private key has 64.
  if (/^0x[\da-f]{40}$/i.test(value)) return false;
  if (value.length < 8 || isStandIn(value) || isReference(value) || /[^!-~]/.test(value)) return false;

  const isEnclosed = quote ? /["'`\\]/.test(next) : tag && next === "<";
  const startsLine = /^[\s#/:-]*(?:(?:export|set|ENV|ARG) )?[\w./:-]*$/.test(before);
  const isCode = /[(){}[\]]|[,;]$|^[\w$.]+[,;=|?]./.test(value.replace(/=+$/, ""));
  const isSetting = !quote && !tag && !isCode && (startsLine || sign === "=" || /["'][Xx]-[\w-]*$/.test(before));
  if (!isEnclosed && !isSetting) return false;
  // With spaces around the sign and no quotes, a word with a digit in it is more likely a variable.
  const isChosen = /^(pass.|pwd)/i.test(word) || word === "PASS";
  return isChosen && (isEnclosed || !sign.includes(" =")) ? looksLikePassword(value) : looksRandom(value);
}

function isHeaderSecret(value: string, match: RegExpExecArray): boolean {
  if (isStandIn(value) || isReference(value)) return false;
  if (!/^basic/i.test(match[0])) return looksRandom(value);
  const password = /^[ -9;-~]*:([ -~]+)$/.exec(Buffer.from(value, "base64").toString())?.[1];
  return password !== undefined && password !== "open sesame" && !isStandIn(password);
}

/** The value of a flag or an argument, where `word` ends its name. */
function isGivenSecret(value: string, { groups }: RegExpExecArray): boolean {
  if (isStandIn(value) || isReference(value)) return false;
  return /^(pass|pwd)/i.test(groups?.word ?? "") ? looksLikePassword(value) : looksRandom(value);
}

const GIVEN = String.raw`(?<value>[^\s"'\x60\\<>]{8,200})`;
/** Forms in which no `=` or `:` stands between a name and its value. */
const ARGUMENTS = [
  `--(?:[a-z]{1,12}-)?(?<word>password|token|secret|(?<=(?:api|access|secret)-)key)(?<!(?:page|next)-token) ["']?${GIVEN}`,
  String.raw`curl [^\n]{0,200}?(?<= )(?:-u|--user) ["']?[\w.@-]{1,64}:${GIVEN}`,
  String.raw`mysql(?:dump|admin)? [^\n]{0,200}?(?<= )-p["']?${GIVEN}`,
  String.raw`login \S{1,100}\s{1,20}(?<word>password) ${GIVEN}`,
  `(?<word>PASSWORD|IDENTIFIED BY) '${GIVEN}'`,
  // A call such as define("DB_PASSWORD", "…"), and an element of .NET's settings. A list of names has no bracket.
  String.raw`(?<word>PASSWORD|SECRET|TOKEN|API_KEY)(?<=\(["']\w{0,60})["'], ?["']${GIVEN}["']\)`,
  `(?<word>[Pp]assword|[Ss]ecret|[Aa]pi[Kk]ey)" value="${GIVEN}"`,
];

/** The pattern in `shapes.ts` skips local hosts, example hosts and short passwords. This judges by the password. */
function isUrlPassword(value: string, { groups }: RegExpExecArray): boolean {
  const isLocal = /^(localhost|127\.|\[::1\])/.test(groups?.host ?? "");
  return !isStandIn(value) && (isLocal ? looksRandom(value) : looksLikePassword(value));
}

export const CREDENTIALS: Detector[] = [
  detector("credential", "value of a secret name", ASSIGNMENT, isAssignedSecret),
  detector(
    "credential",
    "Authorization header",
    /(?:Bearer|bearer|Basic|[Tt]oken(?<=[Aa]uthorization\W{1,8}[Tt]oken)) (?<value>[\w.~+/-]{12,2000}={0,2})/dg,
    isHeaderSecret,
  ),
  detector(
    "credential",
    "Authorization header",
    /[Aa]uthorization["']?: ?["']?(?<value>[\w.~+/-]{20,2000}={0,2})(?=["'\r\n]|$)/dg,
    isHeaderSecret,
  ),
  ...ARGUMENTS.map((source) => detector("credential", "secret argument", new RegExp(source, "dg"), isGivenSecret)),
  detector("credential", "signature in a URL", /sig=(?<=[?&;]sig=)(?<value>[A-Za-z0-9%]{43,90}%3[Dd])/dg),
  detector(
    "url-password",
    "password in a URL",
    /:(?:\\?\/){2}[\w.%+-]{0,100}:(?<value>[^\s/"'`<>{}\\]{4,200})@(?=(?<host>[\w[][\w.:\]-]{0,10}))/dg,
    isUrlPassword,
  ),
  detector(
    "private-key",
    "private key",
    // This finds a key whose lines are strings in source code, or lie in a comment.
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----(?:[\s"'`+,#*/>]|\\{1,4}[rn]){1,80}[A-Za-z0-9][A-Za-z0-9+/]{39}[\w\s"'`+,#*/>=\\]{0,8000}/g,
  ),
  // A whole PEM file in base64, as Kubernetes keeps one. Certificates start alike.
  detector("private-key", "private key", /LS0tLS1CRUdJTi[A-Za-z0-9+/]{100,8000}/g, (value) =>
    Buffer.from(value.slice(0, 60), "base64").includes("PRIVATE KEY"),
  ),
  detector(
    "private-key",
    "private key",
    /AGE-SECRET-KEY-1[A-Z0-9]{58}|Private-Lines: \d{1,3}\s{1,2}[\w+/=\r\n]{40,8000}/g,
  ),
];
