// Finds this machine's secrets, and credentials of known shapes, in any text.
import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import type { FoundSecret } from "../kernel/change.ts";
import { isPlaceholder, SHAPES, startsWord } from "./shapes.ts";

const SECRET_WORD =
  /(^|_)(KEY|APIKEY|PASS|PASSPHRASE|CREDENTIALS?|AUTH|AUTHORIZATION|PAT|COOKIE|WEBHOOK)(_|$)|_PWD$|SECRET|PASSW|TOKEN(_|$)/i;
const ONLY_ABOUT_ONE =
  /_(FILE|PATH|DIR|SOCK|NAME|TYPE|METHOD|MODE|HEADER|PREFIX|ENDPOINT|HOST|DOMAIN)$|^GIT_CONFIG_KEY|(AUTH|TOKEN)_UR[LI]$/i;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/]+)@/;
/** Replaces a secret in an agent's file. The marker is itself a finding, so the file cannot land until it is fixed. */
const MARKER = /LOOPX_REMOVED_SECRET\([^)\n]{1,100}\)/g;

export function looksSecret(name: string, value = ""): boolean {
  return (SECRET_WORD.test(name) && !ONLY_ABOUT_ONE.test(name)) || URL_PASSWORD.test(value);
}

/** Removing `true`, `postgres` or a path wherever it occurs would wreck logs, and hide nothing. */
function isWorthHiding(value: string): boolean {
  return value.length >= 8 && !/^([a-z]{1,11}|\d{1,11})$/.test(value) && !(value.startsWith("/") && existsSync(value));
}

function valuesOf(name: string, value: string): string[] {
  const password = URL_PASSWORD.exec(value)?.[1];
  const lines = value.split(/\r?\n/).filter((line) => line.length >= 20 && !line.startsWith("-----"));
  const secret = looksSecret(name) && !password ? [value.trim(), ...lines] : [password ?? ""];
  return secret
    .filter(isWorthHiding)
    .flatMap((text) => [text, JSON.stringify(text).slice(1, -1), encodeURIComponent(text.toWellFormed())]);
}

/** Finds every value that any parser might read from a settings file, even in comments. Parsers differ on quoting. */
export function assignmentsIn(text: string): NodeJS.ProcessEnv[] {
  const found = text.matchAll(
    /(?<!\w)([A-Za-z_]\w{0,80})["']?[ \t]*[=:](?=[ \t]*(?:"((?:\\.|[^"\\])*)"|'([^']*)'|([^\r\n]*)))/g,
  );
  return [...found].flatMap(([, name = "", double, single, bare = ""]) =>
    [double ?? single ?? bare.replace(/\s#.*/, ""), bare.split("#")[0]].map((value) => ({ [name]: value?.trim() })),
  );
}

export interface Hit extends FoundSecret {
  at: number;
}

export const redacted = (name: string): string => `[redacted: ${name}]`;
export const inOrder = (a: Hit, b: Hit): number => a.at - b.at || b.value.length - a.value.length;

/** The hits are in order, and may overlap. */
export function replaceHits(text: string, hits: Hit[], standIn: (name: string) => string): string {
  let result = "";
  let end = 0;
  for (const { name, value, at } of hits) {
    if (at >= end) result += text.slice(end, at) + standIn(name);
    end = Math.max(end, at + value.length);
  }
  return result + text.slice(end);
}

/** For variables that are credentials, whatever their names suggest. */
export function asSecrets(env: NodeJS.ProcessEnv, names: string[]): NodeJS.ProcessEnv {
  return Object.fromEntries(names.map((name) => [`${name}_SECRET`, env[name]]));
}

export class Secrets {
  /** Maps each secret value to the name of its environment variable. */
  readonly #names = new Map<string, string>();

  constructor(...environments: NodeJS.ProcessEnv[]) {
    for (const [name, value] of environments.flatMap((each) => Object.entries(each))) {
      if (value && looksSecret(name, value)) for (const form of valuesOf(name, value)) this.#names.set(form, name);
    }
  }

  hits(text: string): Hit[] {
    const hits: Hit[] = [];
    for (const [value, name] of this.#names) {
      for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length))
        hits.push({ name, value, at });
    }
    for (const { name, pattern, isWord } of SHAPES) {
      for (const match of text.matchAll(pattern)) {
        if (isWord && !startsWord(text, match.index)) continue;
        const value = match.groups?.secret ?? match[0];
        if (!isPlaceholder(value)) hits.push({ name, value, at: match.indices?.groups?.secret?.[0] ?? match.index });
      }
    }
    return hits.sort(inOrder);
  }

  readonly find = (text: string): FoundSecret[] => [
    ...this.hits(text).map(({ name, value }) => ({ name, value })),
    ...[...text.matchAll(MARKER)].map(([value]) => ({ name: value.slice(value.indexOf("(") + 1, -1), value })),
  ];

  readonly redact = (text: string): string => replaceHits(text, this.hits(text), redacted);

  /** Bytes with no secret in them come back as they are. */
  redactBytes(bytes: Buffer): Buffer {
    return this.#replaceInBytes(bytes, redacted);
  }

  /** Replaces with a marker each secret that the file's earlier version did not have. */
  scrub(bytes: Buffer, earlier: string): Buffer {
    return this.#replaceInBytes(bytes, (name) => `LOOPX_REMOVED_SECRET(${name})`, earlier);
  }

  #replaceInBytes(bytes: Buffer, standIn: (name: string) => string, spared = ""): Buffer {
    // Latin-1 decodes and encodes any bytes without loss.
    const encoding = isUtf8(bytes) ? "utf8" : "latin1";
    const text = bytes.toString(encoding);
    const hits = this.hits(text).filter(({ value }) => !spared.includes(value));
    return hits.length > 0 ? Buffer.from(replaceHits(text, hits, standIn), encoding) : bytes;
  }
}
