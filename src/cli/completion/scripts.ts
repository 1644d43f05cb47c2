// Each script gives `loopx tab-complete` the line so far, and gets `VALUE<tab>NOTE` lines back, or `:files`.
// A note is an agent's text. No script evaluates one, expands one or puts one on the command line.

const bash = `# In ~/.bashrc:  eval "$(loopx completion bash)"
_loopx() {
  local value note
  COMPREPLY=()
  while IFS=$'\\t' read -r value note; do
    if [[ $value == :files ]]; then
      compopt -o default 2> /dev/null
      continue
    fi
    [[ $COMP_WORDBREAKS == *=* ]] && value=\${value#*=}
    # 63 is the second Tab, which lists and inserts nothing.
    [[ $COMP_TYPE == 63 && $note ]] && printf -v value '%-16s  %s' "$value" "$note"
    COMPREPLY+=("$value")
  done < <(LOOPX_LINE=\${COMP_LINE:0:COMP_POINT} loopx tab-complete 2> /dev/null)
}
complete -F _loopx loopx
`;

const zsh = `#compdef loopx
# In ~/.zshrc, after compinit:  eval "$(loopx completion zsh)"
_loopx() {
  local -a lines
  lines=(\${(f)"$(LOOPX_LINE="\${words[1,CURRENT-1]} $PREFIX" loopx tab-complete 2> /dev/null)"})
  if [[ $lines[1] == :files ]]; then
    compset -P '--*='
    _files
  else
    lines=("\${(@)\${(@)lines%$'\\t'}/$'\\t'/:}")
    _describe -V loopx lines
  fi
}
if [[ $funcstack[1] == _loopx ]]; then _loopx; else compdef _loopx loopx; fi
`;

const fish = `# Once:  loopx completion fish > ~/.config/fish/completions/loopx.fish
function __loopx
    set -lx LOOPX_LINE (commandline --current-process --cut-at-cursor | string collect)
    set -l lines (loopx tab-complete 2> /dev/null)
    if test "$lines[1]" = :files
        set -l parts (commandline --current-token | string match -r -- '^(--[^=]*=|)(.*)')
        string join -- \\n "$parts[2]"(__fish_complete_path "$parts[3]")
    else
        string join -- \\n $lines
    end
end
complete --command loopx --erase
complete --command loopx --no-files --keep-order --arguments '(__loopx)'
`;

export const SCRIPTS = { bash, zsh, fish };
