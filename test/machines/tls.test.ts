// What each TLS setting does, on real servers. The certificate names localhost, so 127.0.0.1 is the wrong name.
import { chownSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { makeCertificates } from "../support/certificates.ts";
import { jsonOf, usePostgres } from "../support/fleet.ts";
import { PASSWORD, query, serverUser, urlOf } from "../support/postgres.ts";
import { makeProject, needs, until } from "../support/project.ts";
import { startWire } from "../support/wire.ts";

const [plain, secure] = [usePostgres(), usePostgres()];
const files = {};
let isReady = false;

const HBA = `local all all scram-sha-256
hostssl all tls_only 127.0.0.1/32 scram-sha-256
hostnossl all plain_only 127.0.0.1/32 scram-sha-256
hostssl all client 127.0.0.1/32 cert
host all loopx 127.0.0.1/32 scram-sha-256`;

async function turnTlsOn() {
  const file = makeCertificates(secure.folder, "localhost");
  mkdirSync(file("other"));
  Object.assign(files, { CA: file("ca.pem"), CERT: file("client.pem"), KEY: file("client.key") });
  files.OTHER = makeCertificates(file("other"))("ca.pem");
  const { uid, gid } = serverUser();
  if (uid) chownSync(file("server.key"), uid, gid);
  for (const user of ["tls_only", "plain_only", "client"])
    await query(secure.url, `CREATE USER ${user} SUPERUSER PASSWORD '${PASSWORD}'`);
  const settings = `ssl = on\nssl_cert_file = '${file("server.pem")}'\nssl_key_file = '${file("server.key")}'
    ssl_ca_file = '${files.CA}'\nlog_connections = on\n`;
  writeFileSync(file("data/postgresql.auto.conf"), settings);
  writeFileSync(file("data/pg_hba.conf"), HBA);
  secure.stop();
  secure.start();
}

beforeEach(async (context) => {
  needs(context, "openssl");
  if (!isReady) await turnTlsOn();
  isReady = true;
});

const withFiles = (text) => text.replace(/\b(CA|OTHER|CERT|KEY)\b/g, (name) => files[name]);
const logOf = (server) => readFileSync(join(server.folder, "log"), "utf8");

/** `given` holds parameters of the URL in small letters, variables in capitals, and `root.crt` for the usual file. */
function projectWith(server, given) {
  const p = makeProject();
  // Node reads NODE_EXTRA_CA_CERTS only as it starts.
  p.ownProcesses = true;
  const url = new URL(urlOf(server));
  for (const [name, value] of new URLSearchParams(withFiles(given))) {
    if (name === "root.crt") p.write({ ".postgresql/root.crt": readFileSync(value) }, p.env.HOME);
    else if (/^[A-Z]/.test(name)) p.env[name] = value;
    else url.searchParams.set(name, value === "SOCKET" ? server.folder : value);
  }
  return Object.assign(p, { url: url.href });
}

/** Says how the server saw the connections, or why there were none. */
function outcomeOf(server, given) {
  const p = projectWith(server, given);
  const logged = logOf(server).length;
  const { stdout, stderr } = p.cli("--json", "connect", "--database", p.url);
  const { error } = JSON.parse(stdout);
  if (error) return `${error.code}: ${error.message}`;
  const logins = logOf(server)
    .slice(logged)
    .match(/connection authorized.*/g) ?? [""];
  const kinds = new Set(logins.map((line) => (line.includes("SSL enabled") ? "TLS" : "plain")));
  return [...kinds, ...(stderr ? [/^Warning: .*not verified.*\n$/.test(stderr) ? "warned" : stderr] : [])].join(", ");
}

const UNTRUSTED = /^storage_failed: .*over TLS: .*(self-signed|unable to verify)/;
const WRONG_NAME = /^storage_failed: .*over TLS: .*does not match/;
const NO_TLS = /^storage_failed: .*does not support SSL/;
/** This makes the tests' authority one of Node's own, as a public authority is. */
const PUBLIC = "NODE_EXTRA_CA_CERTS=CA&host=localhost";
const exactly = (expected) => (typeof expected === "string" ? new RegExp(`^${expected}$`) : expected);

test.for([
  ["", "TLS"],
  ["user=plain_only", "plain"],
  ["user=tls_only&password=wrong", /refused the user or the password/],
  ["user=plain_only&password=wrong", /refused the user or the password/],
  ["sslmode=disable", "plain"],
  ["sslmode=disable&user=tls_only", /refused the login/],
  ["sslmode=allow", "plain, warned"],
  ["sslmode=allow&user=tls_only", "TLS, warned"],
  ["sslmode=prefer&sslrootcert=OTHER", "TLS"],
  ["sslmode=require&root.crt=OTHER", "TLS"],
  ["sslmode=require&user=plain_only", /refused the login/],
  ["sslmode=require&sslrootcert=CA", "TLS"],
  ["sslmode=require&sslrootcert=OTHER", UNTRUSTED],
  ["sslmode=require&host=SOCKET", "plain"],
  ["sslmode=verify-ca&root.crt=CA", "TLS"],
  ["sslmode=verify-ca&sslrootcert=OTHER", UNTRUSTED],
  ["sslmode=verify-ca&NODE_EXTRA_CA_CERTS=CA", WRONG_NAME],
  ["sslmode=verify-full&host=localhost", UNTRUSTED],
  ["sslmode=verify-full&host=localhost&root.crt=CA", "TLS"],
  ["sslmode=verify-full&sslrootcert=CA", WRONG_NAME],
  [`sslmode=verify-full&sslrootcert=OTHER&${PUBLIC}`, UNTRUSTED],
  ["sslmode=verify-full&sslrootcert=/absent.pem", /sslrootcert cannot be read/],
  ["sslrootcert=system&host=localhost&SSL_CERT_FILE=CA", "TLS"],
  ["sslrootcert=system&SSL_CERT_FILE=CA", WRONG_NAME],
  ["sslrootcert=system&host=localhost", UNTRUSTED],
  ["sslrootcert=system&sslmode=require", /cannot be used with sslmode=require/],
  ["PGSSLMODE=disable", "plain"],
  ["PGSSLMODE=disable&sslmode=require", "TLS"],
  ["PGSSLMODE=require", "TLS, warned"],
  ["sslmode=require&PGSSLROOTCERT=/absent.pem&PGSSLCERT=/absent.pem", "TLS"],
  ["PGSSLMODE=verify-ca&PGSSLROOTCERT=CA", "TLS"],
  ["PGSSLMODE=verify-full&PGSSLROOTCERT=CA", WRONG_NAME],
  ["PGSSLROOTCERT=system&host=localhost", UNTRUSTED],
  ["user=client&sslmode=require&sslcert=CERT&PGSSLKEY=KEY", "TLS"],
])("on a server with TLS, '%s' gives %s", ([given, expected]) => {
  expect(outcomeOf(secure, given)).toMatch(exactly(expected));
});

test.for([
  ["", "plain"],
  ["sslmode=prefer", "plain"],
  ["password=wrong", /refused the user or the password/],
  ["PGSSLMODE=prefer", "plain, warned"],
  ["PGSSLMODE=require", NO_TLS],
])("on a server without TLS, '%s' gives %s", ([given, expected]) => {
  expect(outcomeOf(plain, given)).toMatch(exactly(expected));
});

test.for([
  [`sslmode=verify-full&root.crt=OTHER&${PUBLIC}`, "TLS"],
  [`sslmode=allow&${PUBLIC}`, "TLS"],
  [`PGSSLMODE=require&${PUBLIC}`, "TLS"],
  [`PGSSLMODE=verify-ca&${PUBLIC}`, "TLS"],
  ["sslrootcert=CA&PGSSLMODE=disable", WRONG_NAME],
  ["sslcert=CERT&sslkey=KEY", UNTRUSTED],
  ["ssl=true", UNTRUSTED],
  ["sslmode=verify_full", UNTRUSTED],
  ["sslmode=require&uselibpqcompat=false", UNTRUSTED],
])("what verified the server in release 0.1 still does: '%s' gives %s", ([given, expected]) => {
  expect(outcomeOf(secure, given)).toMatch(exactly(expected));
});

test("a handshake that is cut is an outage, though the server refuses the fallback for good", async () => {
  const wire = await startWire(secure.port);
  const HANDSHAKE = "\x16\x03";
  wire.fate = (text) => text.startsWith(HANDSHAKE) && "lost";
  const { error } = await jsonOf(makeProject(), "connect", "--database", urlOf({ ...wire, user: "tls_only" }));
  expect(error.code).toBe("unavailable");
});

test("a loop listens by the kind of connection that the server accepted", async () => {
  const p = projectWith(secure, "user=plain_only");
  p.ok("connect", "--database", p.url);
  p.agent("true").goal("--standing");
  p.background("run");
  const listeners = "SELECT 1 FROM pg_stat_activity WHERE usename = 'plain_only' AND query LIKE '%; LISTEN%'";
  await until(async () => (await query(secure.url, listeners)).length > 0);
});
