// A shim is a script that stands on the PATH before a program, changes how it is called, and becomes that program.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shellWord } from "../../kernel/text.ts";
import { which } from "../../process/which.ts";
import type { Addition } from "./hooks/protocol.ts";
import type { ReaderContext } from "./reader.ts";

/** Shell code that is true unless the command's own shell has piped or redirected the program's standard output. */
export const OUTPUT_IS_OURS = "[ /dev/fd/1 -ef /dev/fd/2 ]";

/** `code` may change the arguments and the environment. A program that is not installed gets no shim. */
export function addShims({ folder, env }: ReaderContext, name: string, programs: string[], code: string): Addition[] {
  const installed = programs.filter((program) => which(program, env));
  if (installed.length === 0) return [];
  const bin = join(folder, name);
  mkdirSync(bin);
  // Off the PATH, the shim is hidden from tests, and a version manager's own shim cannot call it back for ever.
  const leavePath = `loopx_bin=${shellWord(bin)}: PATH=$PATH:
while case $PATH in *"$loopx_bin"*) ;; *) false ;; esac; do PATH=\${PATH%%"$loopx_bin"*}\${PATH#*"$loopx_bin"}; done
PATH=\${PATH%:}`;
  for (const program of installed)
    writeFileSync(join(bin, program), `#!/bin/sh\n${leavePath}\n${code}\nexec ${program} "$@"\n`, { mode: 0o755 });
  return [{ name: "PATH", text: bin, separator: ":" }];
}
