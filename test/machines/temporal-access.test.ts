// Reaching Temporal. The development server has no TLS and no keys, so a gateway in front of it checks both.
import { readFileSync } from "node:fs";
import { connect, createSecureServer } from "node:http2";
import { expect, onTestFinished, test } from "vitest";
import { makeCertificates } from "../support/certificates.ts";
import { jsonOf } from "../support/fleet.ts";
import { freePort } from "../support/postgres.ts";
import { makeProject, needs, until } from "../support/project.ts";
import { useTemporal } from "../support/temporal.ts";

const temporal = useTemporal();
const KEY = ["invented", "4f9Qk2"].join("-");

/** It admits the key, or the client's certificate. */
async function startGateway(file) {
  const behind = connect(`http://${temporal.address}`).on("error", () => {});
  const [key, cert, ca] = ["server.key", "server.pem", "ca.pem"].map((name) => readFileSync(file(name)));
  const gateway = createSecureServer({ key, cert, ca, requestCert: true, rejectUnauthorized: false });
  gateway.on("stream", (stream, headers) => {
    stream.on("error", () => {});
    if (!stream.session.socket.authorized && headers.authorization !== `Bearer ${KEY}`) {
      const refusal = { "content-type": "application/grpc", "grpc-status": 16, "grpc-message": "Jwt is missing" };
      return stream.respond(refusal, { endStream: true });
    }
    // A worker may still be asking when the test ends.
    if (behind.destroyed || behind.closed) return stream.destroy();
    const request = behind.request({ ...headers, ":scheme": "http" }).on("error", () => stream.destroy());
    let trailers = {};
    request.on("trailers", (given) => (trailers = given));
    request.on("response", (answer) => {
      if (stream.destroyed) return;
      if (answer["grpc-status"]) return stream.respond(answer, { endStream: true });
      stream.respond(answer, { waitForTrailers: true });
      request.pipe(stream.on("wantTrailers", () => stream.sendTrailers(trailers)));
    });
    stream.on("close", () => request.close()).pipe(request);
  });
  await new Promise((resolve) => gateway.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    behind.destroy();
    gateway.close();
  });
  return `127.0.0.1:${gateway.address().port}`;
}

async function secured(context) {
  needs(context, "openssl");
  const p = makeProject().agent('env > "$OUT/env"; touch fixed');
  p.goal("--check", "test -f fixed");
  const file = makeCertificates(p.out);
  const command = ["worker", "temporal", "--address", await startGateway(file)];
  return { p, file, command, trust: ["--tls-ca", file("ca.pem"), "--tls-server-name", "server.example.com"] };
}

test("a goal runs over TLS with an API key, which no host is given", async (context) => {
  const { p, command, trust } = await secured(context);
  p.env.TEMPORAL_API_KEY = `${KEY}\n`;
  const worker = p.background(...command, ...trust);
  await until(() => worker.output.includes("✓ t1") || worker.exitCode !== null, 60_000);
  expect(p.told("env"), worker.output).toContain("LOOPX_TURN");
  expect(p.told("env") + worker.output).not.toContain(KEY);
});

test("a goal runs with a client certificate", async (context) => {
  const { p, file, command, trust } = await secured(context);
  const worker = p.background(...command, ...trust, "--tls-cert", file("client.pem"), "--tls-key", file("client.key"));
  await until(() => worker.output.includes("✓ t1") || worker.exitCode !== null, 60_000);
  expect(worker.output).toContain("✓ t1");
});

test("each way of not getting in has its own message", async (context) => {
  const { p, file, command, trust } = await secured(context);
  const plain = ["worker", "temporal", "--address", temporal.address];
  const refusal = async (...words) => {
    const { error } = await jsonOf(p, ...words);
    return `${error.message} ${error.hint}`;
  };
  expect(await refusal(...command, ...trust)).toMatch(/wants a login/);
  expect(await refusal(...command, "--tls")).toMatch(/certificate that is not trusted/);
  expect(await refusal(...command)).toMatch(/cannot be reached.*--tls/);
  expect(await refusal(...command, "--tls-cert", file("client.pem"))).toMatch(/go together/);
  expect(await refusal(...command, "--tls-ca", file("absent.pem"))).toMatch(/--tls-ca cannot be read/);
  expect(await refusal(...plain, "--namespace", "absent")).toMatch(/has no namespace absent/);
  expect(await refusal(...plain, "--address", `127.0.0.1:${await freePort()}`)).toMatch(
    /cannot be reached: Connection refused/,
  );
  expect(await refusal(...plain, "--address", `http://${temporal.address}`)).toMatch(/not HOST:PORT/);
  p.env.TEMPORAL_API_KEY = "wrong";
  expect(await refusal(...command, ...trust)).toMatch(/refused the API key/);
  expect(p.runs()).toBe(0);
});
