// The one list of hosts. It holds only data, so that the Workspace can import it in a browser.

interface CatalogueEntry {
  label: string;
  readsSkills?: true;
  /** The host has no program of its own, so an agent on it must be registered with a command. */
  needsCommand?: true;
}

/** `known/NAME.ts` exports each under its name. */
export const CATALOGUE: Record<string, CatalogueEntry> = {
  claude: { label: "Claude Code", readsSkills: true },
  codex: { label: "Codex", readsSkills: true },
  opencode: { label: "OpenCode", readsSkills: true },
  gemini: { label: "Gemini CLI", readsSkills: true },
  pi: { label: "Pi", readsSkills: true },
  dsh: { label: "dsh", readsSkills: true },
  cursor: { label: "Cursor", readsSkills: true },
  kunluncode: { label: "KunlunCode" },
  acp: { label: "An ACP agent", needsCommand: true },
  shell: { label: "A shell command", needsCommand: true },
};

export const HOST_NAMES = Object.keys(CATALOGUE);
export const SKILL_HOSTS = HOST_NAMES.filter((name) => CATALOGUE[name]?.readsSkills);
