#compdef stress
# Commands, flags and problems come from the program itself.
local -a choices
if ((CURRENT == 2)); then
  choices=(${(f)"$($words[1] --help | sed -n 's/^  \([a-z]\{1,\}\)  */\1:/p')"})
  _describe command choices
elif [[ $PREFIX == -* ]]; then
  choices=(${(f)"$($words[1] $words[2] --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\) [^ ]*  */\1:/p')"})
  _describe flag choices
elif ((CURRENT == 3)) && [[ $words[2] == new ]]; then
  compadd -- ${(f)"$($words[1] new --help | sed -n 's/^PROGRAM is \([^.]*\)\..*/\1/p' | sed 's/ or / /' | tr -s ', ' '\n')"}
elif [[ $words[CURRENT-1] == --solution ]]; then
  compadd -- ${(f)"$($words[1] list 2>/dev/null | sed -n '1!s/.*  //p' | tr -s ', ' '\n')"}
  _files
elif [[ $words[CURRENT-1] == --* || $words[2] == import ]]; then
  _files
else
  compadd -- ${(f)"$($words[1] list 2>/dev/null | sed -n '1!s/^\([^ (]\{1,\}\) .*/\1/p')"} || _files
fi
