# What the scripts that try online play share. Source it from the project's root.
# It starts the script anew, in network, mount and process namespaces of its own.

if [ -z "${TRIAL_PROGRAM:-}" ]; then
  cargo build --locked --bins --tests
  TRIAL_PROGRAM=$(realpath "${CARGO_TARGET_DIR:-target}/debug/battleship") \
    exec unshare --map-root-user --net --mount --pid --fork --kill-child --mount-proc \
    bash "scripts/$(basename "$0")"
fi
ip link set lo up
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
echo "3 3 Tug 2" >"$work/game.txt"

# player NAME COMMAND...: runs it in the background, with a keyboard and a state folder of its own.
player() {
  mkfifo "$work/$1.keys"
  : >"$work/$1.log"
  XDG_STATE_HOME=$work/$1 "${@:2}" --text --name "$1" <>"$work/$1.keys" >>"$work/$1.log" 2>&1 &
}

# types NAME LINE...
types() {
  printf '%s\n' "${@:2}" >"$work/$1.keys"
}

# sees NAME TEXT: waits for it, for a minute at most.
sees() {
  for _ in $(seq 600); do
    grep -qF "$2" "$work/$1.log" && return
    sleep 0.1
  done
  echo "FAILED: $1 never saw \`$2\`:" >&2
  cat "$work/$1.log" >&2
  exit 1
}

# Ada and Bo each place the tug, and miss once.
begin_game() {
  types Ada h 0,0 2,2
  types Bo h 0,0 2,2
  sees Ada "Bo fired at 2, 2"
  sees Bo "Ada fired at 2, 2"
}

both_see_the_end() {
  sees Ada "won the game!"
  sees Bo "won the game!"
}
