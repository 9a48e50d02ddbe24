#!/usr/bin/env bash
# Under Wine, the program for Windows serves a game, and plays, saves, resumes and reviews one in text:
#   scripts/try_on_wine.sh PROGRAM.exe
set -euo pipefail

program=$(realpath "$1")
play_at=$(realpath "$(dirname "$0")/../tests/browser/play_at.js")
for tool in wine wineserver x86_64-w64-mingw32-gcc; do
  if ! command -v $tool >/dev/null; then
    echo "There is no \`$tool\` on the PATH. On Debian: apt install wine gcc-mingw-w64-x86-64" >&2
    exit 1
  fi
done

work=$(mktemp -d)
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$work"' EXIT
cd "$work"
wine wineboot --init >/dev/null 2>&1

# Rust takes random numbers from a library that Windows 10 has, and Debian 12's Wine lacks.
random_library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [ ! -e "$random_library" ]; then
  x86_64-w64-mingw32-gcc -shared -o "$random_library" -x c - -ladvapi32 <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
  return RtlGenRandom(data, size);
}
C
fi

fail() {
  echo "FAILED: $1. The program said:" >&2
  cat said.txt >&2
  exit 1
}

# run STATUS INPUT ARGUMENT...: the program ends with that status, and warns of nothing.
run() {
  local status=0
  printf "$2" >input.txt
  wine "$program" "${@:3}" <input.txt >said.txt 2>&1 || status=$?
  [ $status = "$1" ] || fail "\`${*:3}\` ended with status $status"
  ! grep -q warning said.txt || fail "\`${*:3}\` gave a warning"
}

said() {
  grep -qF "$1" said.txt || fail "expected \`$1\`"
  echo "ok: $2"
}

# await TEXT: the game that is kept open has said it.
await() {
  for _ in $(seq 300); do
    grep -qF "$1" open.txt && return
    sleep 0.1
  done
  cp open.txt said.txt
  fail "expected \`$1\`"
}

play=(play quick --text --vs hard --seed 5)
run 0 'random\r\n5,5\r\nquit\r\n' "${play[@]}" --name Zoë
said "Zoë fired at 5, 5" "a game is played"
games=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/battleship/games)
grep -qF '[[5,5]]' "$games"/*.json || fail "the shot is in no save under %APPDATA%"
echo "ok: it is saved under %APPDATA%"

mkfifo keys
wine "$program" "${play[@]}" --name Bo < <(cat keys) >open.txt 2>&1 &
open_game=$!
exec 3>keys
printf 'random\n0,0\n' >&3
await "Bo fired at 0, 0"
latest=$(grep -lF '"Bo"' "$games"/*.json)
run 1 '' resume --text "$(wine winepath --windows "$latest")"
said "already open" "a running game is locked"

run 0 "$(printf '%s\\n' {0..5},{0..5})" resume --text
said "Zoë fired at 5, 5" "resume passes over it, and takes the first game"
said "won the game!" "that is played to its end"
run 0 '' review --text
said "Zoë" "it is reviewed"
run 0 '' stats --json
said '"games":1,' "it is counted"

rm -r "$games"
printf '0,1\nquit\n' >&3
exec 3>&-
wait $open_game
run 0 'quit\n' resume --text
said "Bo fired at 0, 1" "a deleted games folder is made again"

run 0 'random\n2,3\nquit\n' "${play[@]}" --name Ada --save 'C:\my game é.json'
run 0 'quit\n' resume --text 'C:\my game é.json'
said "Ada fired at 2, 3" "a game saved to a Windows path is resumed"

wine "$program" serve --listen 127.0.0.1:0 >open.txt 2>&1 &
await "make a game"
node "$play_at" "$(grep -m 1 '^http' open.txt)"
