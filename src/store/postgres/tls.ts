// Turns libpq's TLS settings, in a URL or in the environment, into the ways of connecting that they allow.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ConnectionOptions } from "node:tls";
import { Refusal } from "../../kernel/refusal.ts";
import { userHome } from "../../process/user-home.ts";

export interface TlsAttempt {
  /** False is a connection with no TLS. */
  ssl: ConnectionOptions | false;
  /** What the user must be told if this is the attempt that succeeds. */
  warning?: string;
}

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"] as const;
type Mode = (typeof MODES)[number];

/** The URL's parameters that the driver would act on by other rules. */
export const TLS_PARAMETERS = ["ssl", "sslmode", "sslrootcert", "sslcert", "sslkey", "uselibpqcompat"];

/** Where Debian, Red Hat, SUSE, and Alpine or macOS keep the authorities that OpenSSL trusts. */
const SYSTEM_ROOTS = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
  "/etc/ssl/cert.pem",
];

/** The empty list saves parsing Node's own authorities. */
const UNVERIFIED: ConnectionOptions = { rejectUnauthorized: false, ca: [] };
/** Checks the certificate and the host's name against Node's own authorities. */
const PUBLICLY_VERIFIED: ConnectionOptions = {};
const ANY_NAME: ConnectionOptions = { checkServerIdentity: () => undefined };

/** A word that is no mode counts as the strictest, so that a typing mistake cannot weaken a connection. */
const modeOf = (word: string): Mode => MODES.find((mode) => mode === word) ?? "verify-full";

/** URLs that are written for node-postgres keep the meaning that it gives them. */
function modeInUrl(params: URLSearchParams): Mode | null {
  const [word, ssl, compatible] = [params.get("sslmode"), params.get("ssl"), params.get("uselibpqcompat")];
  if (word && word !== "disable" && compatible && compatible !== "true")
    return word === "no-verify" ? "require" : "verify-full";
  if (word) return modeOf(word);
  if (ssl === "true" || ssl === "1" || ["sslrootcert", "sslcert", "sslkey"].some((name) => params.get(name)))
    return "verify-full";
  if (ssl === "0") return "disable";
  return params.get("sslnegotiation") === "direct" ? "verify-full" : null;
}

function modeInEnvironment({ PGSSLMODE: word, PGSSLROOTCERT: root }: NodeJS.ProcessEnv): Mode {
  if (!word) return root === "system" ? "verify-full" : "prefer";
  return word === "no-verify" ? "require" : modeOf(word);
}

const unusable = (message: string, hint: string): Refusal => new Refusal("storage_failed", message, hint);

function read(setting: string, path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const hint = `Check ${setting} in the URL, or PG${setting.toUpperCase()}.`;
    throw unusable(`The file of ${setting} cannot be read: ${(error as Error).message}.`, hint);
  }
}

/** The options to try for a mode, in order. `root` is the file of trusted authorities, or "system". */
function optionsFor(
  mode: Exclude<Mode, "disable">,
  root: string | undefined,
  env: NodeJS.ProcessEnv,
): TlsAttempt["ssl"][] {
  const trusting = (path: string): ConnectionOptions => ({ ca: read("sslrootcert", path) });
  const usual = join(userHome(env), ".postgresql", "root.crt");
  switch (mode) {
    case "allow":
      return [false, UNVERIFIED];
    case "prefer":
      return [UNVERIFIED, false];
    case "require":
      return [root && root !== "system" ? { ...trusting(root), ...ANY_NAME } : UNVERIFIED];
    case "verify-ca":
      // Anyone can get a certificate from a public authority, so with those the name must be checked too.
      if (root === "system" || !(root || existsSync(usual))) return optionsFor("verify-full", root, env);
      return [{ ...trusting(root ?? usual), ...ANY_NAME }, ...(root ? [] : [PUBLICLY_VERIFIED])];
    case "verify-full": {
      const file = root === "system" ? env.SSL_CERT_FILE || SYSTEM_ROOTS.find(existsSync) : root;
      return file ? [trusting(file)] : [...(!root && existsSync(usual) ? [trusting(usual)] : []), PUBLICLY_VERIFIED];
    }
  }
}

/** The URL comes before the variable. As in libpq, a variable that names no file is passed over. */
function fileOf(setting: string, params: URLSearchParams, env: NodeJS.ProcessEnv): string | undefined {
  const variable = env[`PG${setting.toUpperCase()}`];
  return params.get(setting) || (variable && (variable === "system" || existsSync(variable)) ? variable : undefined);
}

/**
 * Release 0.1 verified the server under `sslmode=allow` and a weak PGSSLMODE, which libpq does not.
 * A verified connection is still tried first there, and any other comes with a warning.
 */
function verifiedFirst(attempts: TlsAttempt[], host: string, setting: string, mode: Mode): TlsAttempt[] {
  const warning =
    `PostgreSQL at ${host} was not verified by a certificate, which ${setting}=${mode} permits. Put sslmode=verify-full ` +
    `in the URL to insist on one, or sslmode=${mode === "require" ? mode : "prefer"} to go without.`;
  return [{ ssl: PUBLICLY_VERIFIED }, ...attempts.map(({ ssl }) => ({ ssl, warning }))];
}

export function tlsAttempts(params: URLSearchParams, host: string, env: NodeJS.ProcessEnv): TlsAttempt[] {
  const inUrl = modeInUrl(params);
  const mode = inUrl ?? modeInEnvironment(env);
  if (params.get("sslrootcert") === "system" && mode !== "verify-full")
    throw unusable(`sslrootcert=system cannot be used with sslmode=${mode}.`, "Use sslmode=verify-full.");
  // A server offers no TLS on a Unix socket, though a tunnel that ends in one may.
  if (mode === "disable" || (host.startsWith("/") && !params.get("sslrootcert"))) return [{ ssl: false }];

  const options = optionsFor(mode, fileOf("sslrootcert", params, env), env);
  let attempts: TlsAttempt[] = options.map((ssl) => ({ ssl }));
  const wasVerified = inUrl ? inUrl === "allow" : env.PGSSLMODE === "prefer" || env.PGSSLMODE === "require";
  if (wasVerified && options.includes(UNVERIFIED))
    attempts = verifiedFirst(attempts, host, inUrl ? "sslmode" : "PGSSLMODE", mode);

  const [cert, key] = ["sslcert", "sslkey"].map((setting) => {
    const path = fileOf(setting, params, env);
    return path && read(setting, path);
  });
  return attempts.map((attempt) => ({ ...attempt, ssl: attempt.ssl && { ...attempt.ssl, cert, key } }));
}
