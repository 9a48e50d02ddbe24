#!/usr/bin/env bash
# Plays a game between two network namespaces, with the cable between them cut and restored.
# It needs Linux and iproute2, and changes nothing outside its own namespaces.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/trial.sh

MAX_SECONDS_TO_NOTICE=30

mount -t tmpfs none /run
ip netns add far
ip link add cable type veth peer name cable netns far
ip address add 192.168.7.1/24 dev cable
ip -n far address add 192.168.7.2/24 dev cable
ip link set cable up
ip -n far link set cable up

player Ada "$TRIAL_PROGRAM" host "$work/game.txt"
sees Ada "for your local network"
sees Ada "http://192.168.7.1:7411/g/"
echo "ok: the host found its own address"
player Bo ip netns exec far "$TRIAL_PROGRAM" join "$(head -n 1 "$work/Ada.log")"
begin_game

ip link set cable down
cut=$SECONDS
types Ada 0,0 0,1
types Bo 0,0 0,1
sees Ada "Bo is away"
sees Bo "Reconnecting"
[ $((SECONDS - cut)) -le $MAX_SECONDS_TO_NOTICE ]
echo "ok: both noticed the cut within $((SECONDS - cut)) s"

ip link set cable up
sees Bo "Connected again"
both_see_the_end
for name in Ada Bo; do
  XDG_STATE_HOME=$work/$name "$TRIAL_PROGRAM" review --json | grep -o '"cell":[^]]*]' >"$work/$name.shots"
done
cmp "$work/Ada.shots" "$work/Bo.shots"
[ "$(wc -l <"$work/Ada.shots")" = 5 ]
echo "ok: the game went on, and both saved the same five shots"
