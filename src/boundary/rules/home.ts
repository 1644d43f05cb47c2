// Anyone's home folder, on any platform, as a shell, JSON, a URL or HTML spells it.
import { replaceHits } from "../secrets.ts";
import type { Detector, RuleHit } from "./rule.ts";

const SLASH = String.raw`(?:[\\/]|%2[Ff]|%5[Cc]|\\u002[Ff]|\\u005[Cc]|\\x2[Ff]|&#x2[Ff];|&#47;){1,4}`;
const NAME = String.raw`[\p{L}\p{M}\p{N}_@$-]{1,64}(?:[.'][\p{L}\p{N}_-]{1,64}){0,4}`;
/** Not the middle of a relative path or a URL, such as src/home/page.ts, though it may follow a flag such as -I. */
export const PATH_START = String.raw`(?:(?<![\w.~\]-])|(?<=\s-[A-Za-z]|\\[nt]|%3[Dd]|%2[02]|(?:^|\n)-))`;
const DRIVE = "[A-Za-z](?::|%3[Aa])";
const MOUNT = String.raw`(?:${DRIVE}|/(?:var|usr|export|(?:mnt/|cygdrive/)?[a-z])|\\\\?wsl[\w.$]{1,10}\\[\w.-]{1,40})`;
const HOMES = "(?:home|Users|Documents and Settings)";

const WORD = /home|Users|users|Documents and Settings|root/g;
/** This is tried only where `WORD` matches. A user name may have spaces only if a backslash ends it. */
const HOME_FOLDER = new RegExp(
  `(?:(?<=${PATH_START}(?<lead>${MOUNT}?${SLASH}))${HOMES}|(?<=${PATH_START}(?<drive>${DRIVE}${SLASH}))users)${SLASH}` +
    String.raw`(?<user>${NAME}(?: ${NAME}){1,3}(?=\\)|${NAME}(?:%20${NAME}){0,3})` +
    String.raw`|(?<=${PATH_START}(?<top>(?:/var)?/))root(?![\w-])`,
  "uy",
);
/** The last character of any slash. Testing for it first spares most words the costly pattern. */
const ENDS_SLASH = /[\\/FfCc;]/;

/** Placeholders, accounts that every machine of a kind has, and what follows /home in a web app's routes. */
const NOBODY = new RegExp(
  String.raw`^(?:(?:my|your|some|the|a|test|example|other)?[-_ .]?(?:user|name|user[-_ ]?name|login|account)\d?|.|x+|[$@_-].*|` +
    "me|you|someone|somebody|example|test|foo|bar|baz|(?:john|jane)[-_. ]?doe|" +
    "shared|public|default|all users|guest|runner|runneradmin|node|app|appuser|nonroot|ubuntu|ec2-user|vscode|" +
    "vagrant|circleci|travis|jenkins|gitpod|codespace|jovyan|linuxbrew|web_user|site|pwuser|nextjs|" +
    String.raw`[\da-f]{8}-[\da-f-]{27}|` +
    String.raw`index|about|dashboard|settings|profile|feed|.*\.(?:html?|php|aspx?|[jt]sx?|vue|css|png|svg|md))$`,
  "i",
);

/** Text before a match that shows it to be an import alias or a web app's route. */
const IN_AN_APP = /(?:["']@|\b(?:Route path|Link to|Link href|routerLink)=["'])$/;

function homeFoldersIn(text: string): (RuleHit & { isPersonal: boolean })[] {
  const hits = [];
  for (const { index } of text.matchAll(WORD)) {
    if (!ENDS_SLASH.test(text.charAt(index - 1))) continue;
    HOME_FOLDER.lastIndex = index;
    const match = HOME_FOLDER.exec(text);
    if (!match) continue;
    const { lead, drive, top, user } = match.groups ?? {};
    const [at, end] = [index - (lead ?? drive ?? top ?? "").length, HOME_FOLDER.lastIndex];
    // Every Dockerfile has /root/.cache, which tells nothing of anyone.
    const isPersonal = user
      ? !NOBODY.test(user) && !IN_AN_APP.test(text.slice(Math.max(0, at - 16), at))
      : /^\/\w/.test(text.slice(end, end + 2)) && !/[/<*}):]/.test(text.charAt(at - 1));
    hits.push({ rule: "home-path", name: "home folder", value: text.slice(at, end), at, isPersonal });
  }
  return hits;
}

export const personalPaths: Detector = (text) => homeFoldersIn(text).filter(({ isPersonal }) => isPersonal);

/** Replaces every home folder with `~`, even a placeholder, because a false alarm costs nothing here. */
export function withoutHomeFolders(text: string): string {
  return replaceHits(text, homeFoldersIn(text), () => "~");
}
