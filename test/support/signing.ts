// An SSH key with which a scratch project's git signs.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The project needs `ssh-keygen` among its programs. With a passphrase, the key is locked until `unlock`. */
export function signWithKey(p, passphrase = "") {
  const key = join(p.root, "signing-key");
  const keygen = (...args) => execFileSync("ssh-keygen", ["-q", "-f", key, ...args], { env: p.env });
  keygen("-t", "ed25519", "-N", passphrase);
  p.write({ signers: `owner@example.com ${readFileSync(`${key}.pub`, "utf8")}` }, p.root);
  const settings = {
    "commit.gpgSign": "true",
    "gpg.format": "ssh",
    "user.signingKey": key,
    "gpg.ssh.allowedSignersFile": join(p.root, "signers"),
  };
  for (const [name, value] of Object.entries(settings)) p.git("config", "--global", name, value);
  return { unlock: () => keygen("-p", "-P", passphrase, "-N", "") };
}
