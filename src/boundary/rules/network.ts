// Addresses and links that work only inside a private network or an organisation.
import { around, type Detector, detector } from "./rule.ts";

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const NETWORKS = String.raw`10\.${OCTET}|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7])`;
const IPV4 = new RegExp(String.raw`(?:${NETWORKS})\.${OCTET}\.${OCTET}(?!\w|\.\w)`, "g");
const NUMBERS_A_THING =
  /(?:[\w.^~§]|\w-|[=~<>]=|(?:version|\bver|\bv|release|build|section|chapter|clause|\brev|sdk|driver|firmware)s?(?:\W{1,6}|\W(?:is|to|of) ))$/i;
/** SVG path data can look like an address, because a dot may start the next number. */
const DRAWING = /^[-\d., MLHVCSQTAZ]*\d[MLHVCSQTAZ]-?[\d.][-\d., MLHVCSQTAZ]*$/i;

/** Addresses that every router and manual uses. They reveal nothing, unless the text connects to one. */
const TEXTBOOK = /^(?:10\.0\.0\.1|10\.10\.10\.10|172\.16\.0\.1|192\.168\.[01]\.1|100\.64\.0\.1|f[cd]00::1)$/;

function isExample(value: string, match: RegExpExecArray): boolean {
  const [before, after] = around(match, 40);
  const isDestination = /(?::\/\/\[?|\w@|\bssh |(?:HOST|SERVER|ADDR)\w*= ?)$/.test(before) || /^:\d{2}/.test(after);
  return !isDestination && (TEXTBOOK.test(value) || /(?:e\.g\.|for example|such as)[^.]{0,12}$/i.test(before));
}

function isHostAddress(value: string, match: RegExpExecArray): boolean {
  const [before, after] = around(match, 24);
  // The ends of a range name no machine, and 10.0.2.2 is the host of every Android emulator.
  if (/\.0$|\.255$|^10\.0\.2\.2$/.test(value) || DRAWING.test(before + value + after) || isExample(value, match))
    return false;
  if (/\\[nrt]$|%2[0F]$/.test(before)) return true;
  if (/[\w.]$/.test(before)) return false;
  return value.startsWith("192.") || !(NUMBERS_A_THING.test(before) || /^[-+][A-Za-z]/.test(after));
}

const INSIDE =
  /\.(?:internal|corp|intranet|intra|lan|local|localdomain|home\.arpa|ts\.net)$|(?:^|\.)(?:corp|internal|intranet)\.[\w-]+\.[a-z]/i;
/** Host names that are the same on every machine that has them, or are plainly made up. */
const WELL_KNOWN =
  /^(?:(?:host|gateway)\.(?:docker|containers|minikube)|metadata\.google|kubernetes\.default|localhost|(?:www\.)?(?:example|test|foo|host(?:name)?|(?:my|your)[\w-]*))\./i;
const isInternalHost = (host: string): boolean => INSIDE.test(host) && !WELL_KNOWN.test(host);

/** An organisation's private pages on hosted services. */
const WORKPLACE = new RegExp(
  [
    String.raw`^[\w-]+\.(?:enterprise\.)?slack\.com/(?:archives|client|files)/\w`,
    String.raw`^[\w-]+\.atlassian\.net/(?:browse|wiki|jira)/\w`,
    String.raw`^[\w-]+\.sharepoint\.com/.`,
    String.raw`^[\w.-]+\.(?:feishu\.cn|larksuite\.com|larkoffice\.com)/(?:docx?|docs|wiki|sheets|base)/\w`,
    String.raw`^(?:docs|drive|sites)\.google\.com/a/[\w-]+\.`,
    String.raw`^(?:www\.)?notion\.so/.*[\da-f]{32}`,
    String.raw`^linear\.app/[\w-]+/issue/\w`,
  ].join("|"),
);

function isInternalLink(value: string, { groups }: RegExpExecArray): boolean {
  const host = groups?.host ?? "";
  return isInternalHost(host) || (WORKPLACE.test(value.replaceAll("\\", "")) && !/^(your|my|example)/i.test(host));
}

export const NETWORK: Detector[] = [
  detector("private-address", "private address", IPV4, isHostAddress),
  detector(
    "private-address",
    "private address",
    /f[cd][\da-f]{2}:(?<![\w:].{5})(?:[\da-f]{0,4}:){1,6}[\da-f]{1,4}(?![\w:])/gi,
    (value, match) => (value.includes("::") || value.split(":").length === 8) && !isExample(value, match),
  ),
  detector(
    "internal-link",
    "internal link",
    // The pattern uses a lookahead, so that a link inside another link's query is found too.
    /:(?:\\?\/){2}(?:[^\s/@"']{1,200}@)?(?=(?<value>(?<host>[\w-]{1,63}(?:\.[\w-]{1,63}){1,8})(?::\d{1,5})?(?:(?:\\?\/[^\s"'`<>)\]\\/]{0,200}){1,12})?))/dg,
    isInternalLink,
  ),
  detector(
    "internal-link",
    "internal host",
    // With no scheme, only the context tells db.prod.internal from a property or a Java package.
    /\.(?:internal|corp|intranet|lan)(?![\w(-]|\.\w)(?<=(?<![\w.-])(?<value>[\w.-]{1,100}))/dg,
    (value, match) => {
      const [before, after] = around(match, 140);
      const lead = before.slice(0, before.length + match[0].length - value.length);
      const isPlaced =
        /(?:\w@|\bssh |(?:HOST|SERVER)\w*[=:] ?|^\s*host(?:name)?: (?=$)|[Hh]ost\w*["']? ?[=:] ?["'])$/.test(lead);
      const isCloud = /\.(?:ec2|compute)\.internal$/.test(value);
      return (
        (isPlaced || isCloud || /^:\d{2,5}\b/.test(after)) && isInternalHost(value) && !/^(this|self)\./.test(value)
      );
    },
  ),
];
