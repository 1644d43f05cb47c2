// The output here was written from the manuals of ps, lsof and ioreg. None of it was recorded on a Mac.
import { hostname } from "node:os";
import { describe, expect, test } from "vitest";
import { psProcesses, runSystemProgram } from "./ps.ts";

const MARK = "123456789012000001";
const SINCE = Date.UTC(2026, 2, 3, 9, 15, 0) / 1000;
const ENV = "PATH=/usr/bin:/bin HOME=/Users/user";

const PS = `  412     1   412 S    Mon Feb 23 08:01:17 2026     /usr/sbin/cfprefsd agent
  900   899   900 S+   Tue Mar  3 09:15:02 2026     -zsh
 5001  5000  5001 Ss   Tue Mar  3 09:15:00 2026     node agent.js ${ENV} LOOPX_MARK_${MARK}=1
 5002  5001  5001 Z    Tue Mar  3 09:15:01 2026     <defunct>
 5010     1  5009 S    Tue Mar  3 09:15:04 2026     /bin/sh ./watch.sh
 5011  5010  5009 S    Tue Mar  3 09:15:04 2026     sleep 600
 5020     1  5020 Ss   Tue Mar  3 09:15:05 2026     /Applications/Editor.app/Contents/MacOS/Editor . ${ENV}
 5030     1  5030 S    Tue Mar  3 09:15:06 2026     /System/Library/Frameworks/mdworker_shared -s mdworker
 5040     1  5040 S    Tue Mar  3 09:14:59 2026     sleep 900
 5050     1   900 S    Tue Mar  3 09:15:07 2026     sleep 30
 5060     1  5060 S    Tue Mar  3 09:15:08 2026     sleep 60
`;
const FOLDERS = { 5030: "/", 5060: "/w1/work-2", 5011: "/w1/work/src" };
const IOREG = `+-o J314sAP  <class IOPlatformExpertDevice, id 0x100000210, registered, matched, active, busy 0 (9 ms), retain 38>
    {
      "IOPlatformSerialNumber" = "INVENTED01"
      "IOPlatformUUID" = "11111111-2222-3333-4444-555555555555"
    }
`;

const lsof = (pids: string[]) => pids.map((pid) => `p${pid}\nfcwd\nn${FOLDERS[pid] ?? "/w1/work"}\n`).join("");
const mac = psProcesses((program, args) => {
  if (program.endsWith("lsof")) return lsof(args.at(-1).split(","));
  return program.endsWith("ioreg") ? IOREG : PS;
});
const answering = (output: string | null) => psProcesses(() => output);

describe("a command's processes", () => {
  const belonging = (folders: string[]) => {
    const tree = { mark: MARK, sessions: new Set<number>(), since: SINCE, folders };
    return mac.list(SINCE, "full").flatMap((each) => (each.belongsTo(tree) ? each.pid : []));
  };

  test("are known by their mark", () => {
    expect(belonging([])).toEqual([5001]);
  });

  test("include the new orphans in its folder that show no environment, and nobody else's", () => {
    expect(belonging(["/w1/work"])).toEqual([5001, 5010, 5011]);
  });

  test.for([null, "", "ps: illegal option -- E\n"])("are not known when ps gives %j", (output) => {
    expect(answering(output).list(SINCE, "full")).toBeNull();
  });
});

test.for([
  // The start time is the very text that 0.1.0 stored.
  [" 5001  5000  5001 Ss   Tue Mar  3 09:15:00 2026    \n", { type: "running", started: "Tue Mar  3 09:15:00 2026" }],
  [" 5002  5001  5001 Z    Tue Mar  3 09:15:01 2026    \n", { type: "ended" }],
  ["", { type: "ended" }],
  ["something else\n", { type: "unknown" }],
  [null, { type: "unknown" }],
])("ps's answer %j means %j", ([output, state]) => {
  expect(answering(output).stateOf(5001)).toEqual(state);
});

test.for([
  ["/bin/sh", "exit 1", ""],
  ["/bin/sh", "echo Operation not permitted >&2; exit 1", null],
  ["/bin/sh", "kill -9 $$", null],
  ["/missing/ps", "", null],
])("%s with %j gives %j", ([program, script, output]) => {
  expect(runSystemProgram(program, ["-c", script])).toBe(output);
});

test("memory is the sum of the members' resident sizes", () => {
  expect(answering("  412   9000\n 5001  20480\n 5010   1024\n").memoryOf([5001, 5010])).toBe(21 * 2 ** 20);
});

test("a Mac knows its own runners, and those that stored a host name, but no other system's", () => {
  const others = [
    mac.system(),
    { system: "MacBook-Pro.local", boot: "" },
    { system: "mac 99999999-2222-3333-4444-555555555555", boot: "" },
    { system: `${hostname()} pid:[4026531836]`, boot: "0b0e1c52" },
  ];
  expect(mac.system()).toEqual({ system: "mac 11111111-2222-3333-4444-555555555555", boot: "" });
  expect(others.map((other) => mac.isSameSystem(other, mac.system()))).toEqual([true, true, false, false]);
});
