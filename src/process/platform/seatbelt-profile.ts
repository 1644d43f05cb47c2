// Turns a list of mounts into a profile for sandbox-exec. Whatever the profile does not allow is refused.
import { statSync } from "node:fs";
import { dirname } from "node:path";
import { isIn } from "../../kernel/paths.ts";
import { withParents } from "../files.ts";
import { isShown, type Mount } from "../sandbox.ts";

/** These are left out: kern.procargs2, which shows other processes' environments, and kern.proc.all. */
const SYSCTL_PREFIXES = `hw. machdep. vm. net. sysctl. security.mac. kern.os kern.max kern.proc.pid. kern.proc.pgrp.
  kern.argmax kern.boot kern.hostname kern.ngroups kern.secure_kernel kern.tcsm_ kern.usrstack kern.version`;

/** Users and groups, logging, name servers and certificates. None of these starts a program outside the sandbox. */
const SERVICES = `system.opendirectoryd.libinfo system.opendirectoryd.membership bsd.dirhelper logd system.logger
  system.notification_center PowerManagement.control SystemConfiguration.configd SystemConfiguration.DNSConfiguration
  networkd ocspd trustd trustd.agent SecurityServer securityd.xpc`;

const DEVICES = ["null", "zero", "random", "urandom", "tty", "ptmx", "dtracehelper", "autofs_nowait"];

const quoted = (text: string): string => `"${text.replace(/["\\]/g, "\\$&")}"`;
const filters = (kind: string, values: string[]): string[] => values.map((value) => `(${kind} ${quoted(value)})`);

/** A rule with no filter would match every path, so an empty list gives no rule. */
const rule = (head: string, matches: string[]): string[] =>
  matches.length > 0 ? [`(${head}\n  ${matches.join("\n  ")})`] : [];

function systemRules(): string[] {
  const services = SERVICES.split(/\s+/).map((name) => `com.apple.${name}`);
  const devices = DEVICES.map((name) => `/dev/${name}`);
  return [
    "(allow process-exec process-fork)",
    "(allow signal (target same-sandbox))",
    "(allow process-info* (target same-sandbox))",
    "(allow ipc-posix-sem ipc-posix-shm pseudo-tty)",
    '(allow iokit-open (iokit-registry-entry-class "RootDomainUserClient"))',
    ...rule("allow sysctl-read", filters("sysctl-name-prefix", SYSCTL_PREFIXES.split(/\s+/))),
    ...rule("allow sysctl-write", filters("sysctl-name", ["kern.grade_cputype", "kern.tcsm_enable"])),
    ...rule("allow mach-lookup", filters("global-name", services)),
    ...rule("allow file-read* file-write-data file-ioctl", [
      ...filters("literal", devices),
      '(subpath "/dev/fd")',
      // Only the terminals that the command itself has opened carry this extension.
      '(require-all (regex "^/dev/ttys[0-9]+$") (extension "com.apple.sandbox.pty"))',
    ]),
    // Following a symlink, such as /etc, reads its metadata.
    "(allow file-read-metadata)",
  ];
}

/** The network is shared. A Unix socket, such as Docker's, is a file, and is in reach only in a writable folder. */
function networkRules(writable: string[]): string[] {
  const sockets = (side: string): string[] =>
    filters("subpath", writable).map((folder) => `(${side} unix-socket ${folder})`);
  return [
    "(allow system-socket (socket-domain AF_UNIX) (socket-domain AF_ROUTE))",
    "(allow system-socket (require-all (socket-domain AF_SYSTEM) (socket-protocol 2)))",
    ...rule("allow network-bind network-inbound", ['(local ip "*:*")', ...sockets("local")]),
    ...rule("allow network-outbound", [
      '(remote ip "*:*")',
      '(literal "/private/var/run/mDNSResponder")',
      ...sockets("remote"),
    ]),
  ];
}

/** Matches each mount that `grants`, less the mounts inside it that do not. No rule's order matters then. */
function regions(mounts: Mount[], grants: (mount: Mount) => boolean): string[] {
  return mounts.filter(grants).map(({ path }) => {
    const inner = mounts.filter((other) => !grants(other) && isIn(path, other.path)).map((other) => other.path);
    // A subpath does not match the creation of the folder itself.
    const holes = [...filters("subpath", inner), ...filters("literal", inner)].map((hole) => `(require-not ${hole})`);
    const whole = `(subpath ${quoted(path)})`;
    return holes.length > 0 ? `(require-all ${whole} ${holes.join(" ")})` : whole;
  });
}

/** Rules go by path, so renaming a mount or a folder above one would carry it out from under its rule. */
function pinnedPaths(mounts: Mount[], writable: string[]): string[] {
  const paths = new Set(mounts.flatMap(({ path }) => withParents(path)));
  return [...paths].filter((path) => writable.some((folder) => isIn(folder, path)));
}

/** A program saves a file such as `.claude.json` by way of a lock and a draft beside it. */
function draftsBeside(writable: string[]): string[] {
  const files = writable.filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  const patterns = files.map((path) => `^${path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}\\.[^/]+$`);
  return filters("regex", patterns);
}

/** Every path must be a real one, and no two mounts may have the same. */
export function seatbeltProfile(mounts: Mount[], cwd: string): string {
  const isWritable = ({ as }: Mount): boolean => as === "write";
  const writable = mounts.filter(isWritable).map(({ path }) => path);
  return [
    "(version 1)",
    "(deny default)",
    ...systemRules(),
    ...networkRules(writable),
    // The dynamic linker lists the root, and Bun, on which Claude Code runs, lists every folder above its own.
    ...rule("allow file-read*", filters("literal", [...new Set(["/", ...withParents(dirname(cwd))])])),
    ...rule("allow file-read* file-map-executable", regions(mounts, isShown)),
    ...rule("allow file-write*", regions(mounts, isWritable)),
    ...rule("allow file-read* file-write*", draftsBeside(writable)),
    ...rule("deny file-write-unlink", filters("literal", pinnedPaths(mounts, writable))),
  ].join("\n");
}
