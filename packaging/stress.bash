# shellcheck shell=bash
# Completion for stress. Commands, flags and problems come from the program itself.
_stress() {
  local stress=${COMP_WORDS[0]} current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words word
  if ((COMP_CWORD == 1)); then
    words=$("$stress" --help | sed -n 's/^  \([a-z]\{1,\}\) .*/\1/p')
  elif [[ $current == -* ]]; then
    words=$("$stress" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
  elif ((COMP_CWORD == 2)) && [[ $previous == new ]]; then
    words=$("$stress" new --help | sed -n 's/^PROGRAM is \([^.]*\)\..*/\1/p' | sed 's/ or / /' | tr -s ', ' '\n')
  elif [[ $previous == --solution ]]; then
    words=$("$stress" list 2>/dev/null | sed -n "1!s/.*  //p" | tr -s ', ' '\n')
  elif [[ $previous != --* ]]; then
    words=$("$stress" list 2>/dev/null | sed -n '1!s/^\([^ (]\{1,\}\) .*/\1/p')
  fi
  # Not compgen -W, which would expand what it finds in file names.
  COMPREPLY=()
  while IFS= read -r word; do
    [[ -n $word && $word == "$current"* ]] && COMPREPLY+=("$(printf %q "$word")")
  done <<<"${words-}"
  return 0
}
complete -o default -F _stress stress
