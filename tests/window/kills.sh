#!/usr/bin/env bash
# Kills the real window at random moments while it saves, indexes and expands, and checks after each
# kill that nothing is lost. Usage: [ROUNDS=N] kills.sh FOLDER-WITH-THE-PROGRAMS
set -euo pipefail

# shellcheck source=tests/window/driver.sh
source "$(dirname "${BASH_SOURCE[0]}")/driver.sh"
rounds=${ROUNDS:-10}

kill_within_ms() {
  sleep "$((RANDOM % $1))e-3"
  kill_window
}
# Writing is too short a part of a save for chance to hit it.
kill_in_the_write() {
  local end=$((SECONDS + 5))
  until compgen -G '.stonelens-*' >/dev/null || ((SECONDS > end)); do :; done
  kill_window
}
number() { "${cli[@]}" "${@:2}" --json | grep -oP "\"$1\":\K\d+" | head -1; }

"${cli[@]}" match random random --rule freestyle --games 1000 --out games.sgf &>/dev/null
"${cli[@]}" merge games.sgf --out study.sgf >/dev/null
nodes=$(number nodes show study.sgf)

start study.sgf --ply 0 --workspace explain
cut_short=0
for round in $(seq "$rounds"); do
  click "Note"
  xdotool key ctrl+a type "note $round."
  eventually grep -rqF "note $round." "$autosaves" --include=study.sgf
  xdotool key ctrl+s &
  if ((round % 2 == 0)); then kill_within_ms 300; else kill_in_the_write; fi
  [[ $(number nodes show study.sgf) == "$nodes" ]] || fail "the file is not whole"
  grep -qF "note $round." study.sgf || cut_short=$((cut_short + 1))
  rm -f .stonelens-*
  start
  eventually shows "note $round."
done
ask_to_end
wait "$window"
echo "saving: $rounds kills, of which $cut_short came before the file was replaced"

rm -r "$autosaves"
for _ in $(seq 10); do cat games.sgf; done >collection.sgf
games=$(number games explore --games collection.sgf --rule freestyle)
echo "{\"collections\": [\"$work/collection.sgf\"]}" >"$settings/settings.json"
cut_short=0
for _ in $(seq "$rounds"); do
  start --rule freestyle --analyze
  kill_within_ms 2000
  shows "games: " || cut_short=$((cut_short + 1))
done
start --rule freestyle --analyze
eventually shows "$(LC_ALL=C printf %d "$games") games: "
kill_window
echo "indexing: $rounds kills, of which $cut_short came before its end"

rm "$settings/settings.json"
kept=0
has_grown() { (($(number evaluations memory) > kept + 1)); }
for _ in $(seq "$rounds"); do
  start --rule renju --moves "h8 i9 f6 g8" --analyze
  click "Game"
  click "Expand from here"
  eventually has_grown
  kept=$(number evaluations memory)
  kill_within_ms 500
  "${cli[@]}" memory --out memory.db >/dev/null || fail "the memory is damaged"
  (($(number evaluations memory) >= kept)) || fail "the memory has lost positions"
done
echo "expanding: $rounds kills, with $kept positions kept"
