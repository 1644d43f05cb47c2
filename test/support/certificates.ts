import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** Makes a `.pem` and a `.key` for "ca", and for a "server" and a "client" that it signs. Returns a file's path by name. */
export function makeCertificates(folder, serverName = "server.example.com") {
  const make = (name, ...more) => {
    const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", `${name}.key`];
    execFileSync("openssl", ["req", "-x509", ...key, "-out", `${name}.pem`, "-subj", `/CN=${name}`, ...more], {
      cwd: folder,
      stdio: "pipe",
    });
  };
  make("ca");
  const signed = ["-CA", "ca.pem", "-CAkey", "ca.key", "-addext", "basicConstraints=CA:FALSE"];
  make("server", ...signed, "-addext", `subjectAltName=DNS:${serverName}`);
  make("client", ...signed, "-addext", "subjectAltName=DNS:client.example.com");
  return (name) => join(folder, name);
}
