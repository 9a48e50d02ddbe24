#!/usr/bin/env bash
# scripts/try_with_release.sh PROGRAM: an earlier release's program plays today's, on that release's
# server, which is upgraded in the middle of the game. It needs Linux and iproute2.
set -euo pipefail
export RELEASED=${RELEASED:-$(realpath "$1")}
cd "$(dirname "$0")/.."
source scripts/trial.sh

serve() {
  "$1" serve --listen 127.0.0.1:7410 --data "$work/data" >"$work/server.log" 2>&1 &
  server=$!
  sees server "make a game"
}

serve "$RELEASED"
player Ada "$RELEASED" host "$work/game.txt" --server http://127.0.0.1:7410
sees Ada "/g/"
player Bo "$TRIAL_PROGRAM" join "$(head -n 1 "$work/Ada.log")"
begin_game
echo "ok: both programs play on the released server"

kill "$server"
sees Ada "Reconnecting"
sees Bo "Reconnecting"
serve "$TRIAL_PROGRAM"
types Ada 0,0 0,1
types Bo 0,0 0,1
both_see_the_end
echo "ok: both finish that game on today's server"

player Cy "$RELEASED" host "$work/game.txt" --server http://127.0.0.1:7410
sees Cy "/g/"
player Di "$TRIAL_PROGRAM" join "$(head -n 1 "$work/Cy.log")"
sees Di "enter horizontal"
types Di "call off"
sees Di "called the game off"
sees Cy "Di called the game off"
echo "ok: the released program is told of a game that today's calls off"

printf '3 3\nTug 2\nislands: C3\n' >"$work/islands.txt"
player Ed "$TRIAL_PROGRAM" host "$work/islands.txt" --server http://127.0.0.1:7410
sees Ed "/g/"
player Flo "$RELEASED" join "$(head -n 1 "$work/Ed.log")"
sees Flo "played with islands"
echo "ok: the released program is refused a game that it would misplay"
