import { refractor } from "refractor";
import docker from "refractor/docker";
import jsx from "refractor/jsx";
import toml from "refractor/toml";
import tsx from "refractor/tsx";

for (const syntax of [docker, jsx, toml, tsx]) refractor.register(syntax);

/** The extensions that are not a language's name, or an alias of one, already. */
const EXTENSIONS = new Map(
  Object.entries({
    javascript: "mjs cjs",
    typescript: "mts cts",
    c: "h",
    cpp: "cc cxx hh hpp",
    rust: "rs",
    python: "pyi",
    perl: "pl pm",
    bash: "zsh",
    json: "jsonc jsonl",
    markup: "htm vue svelte",
    makefile: "mk",
  }).flatMap(([language, extensions]) => extensions.split(" ").map((extension) => [extension, language])),
);

export function languageOf(path: string): string | null {
  // A name with no dot, such as Makefile, counts as its own extension.
  const extension = path.split(/[./]/).at(-1)?.toLowerCase() ?? "";
  const language = EXTENSIONS.get(extension) ?? extension;
  return refractor.listLanguages().includes(language) ? language : null;
}

export const highlight = (text: string, language: string) => refractor.highlight(text, language).children;
