// Reads the arguments that the owner registered an agent with.

interface Flag {
  value: string;
  /** The positions of the words that spell it. */
  words: number[];
}

/** Each use of a flag that takes one value, whether it is written `--flag value`, `--flag=value` or `-fvalue`. */
export function flagsIn(args: string[], ...names: string[]): Flag[] {
  return args.flatMap((word, at) => {
    if (names.includes(word)) return { value: args[at + 1] ?? "", words: [at, at + 1] };
    const name = names.find((each) => word.startsWith(each.startsWith("--") ? `${each}=` : each));
    return name ? { value: word.slice(name.length).replace(/^=/, ""), words: [at] } : [];
  });
}

export function lastValueIn(args: string[], ...names: string[]): string | undefined {
  return flagsIn(args, ...names).at(-1)?.value;
}
