#!/usr/bin/env bash
# Times the real programs: an answer of the command line, the window's first frame, and its CPU
# while idle in each workspace.
# Usage: xvfb-run -a bench/programs.sh build/bin
set -euo pipefail

bin=$(realpath "$1")
work=$(mktemp -d)
window=''
trap 'kill $window 2>/dev/null; rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work XDG_STATE_HOME=$work

# Prints the median of RUNS runs of a command, in microseconds.
median() {
  local runs=$1 start
  shift
  for _ in $(seq "$runs"); do
    start=${EPOCHREALTIME/[.,]/}
    "$@" >/dev/null 2>&1
    echo $((${EPOCHREALTIME/[.,]/} - start))
  done | sort -n | sed -n "$((runs / 2 + 1))p"
}

# The window writes its widget map after it has shown a frame.
open_window() {
  rm -f "$work/map"
  "$bin/stonelens" --window 1280x720 --widget-map "$work/map" "$@" &
  window=$!
  until [[ -f $work/map ]]; do
    kill -0 "$window" || exit 1
    sleep 0.005
  done
}

first_frame() {
  open_window
  kill "$window"
}

cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$window/stat"; }

echo "baseline, starting true: $(median 101 "$(type -P true)") us"
echo "stonelens-cli explain:   $(median 101 "$bin/stonelens-cli" explain --ai scorer --moves "h8 i9 g8" --json) us"
# An X server resets when its last client leaves, and refuses the next one meanwhile.
xdotool sleep 60 &
keeper=$!
first=$(median 11 first_frame)
kill "$keeper"
echo "first frame:             $first us"
sleep 1

open_window --rule renju --moves "h8 h9 h6 i10 i6 i9 g9 g8"
# With no window manager, the keys go where the mouse is.
xdotool mousemove 700 10
workspaces=(Explain Analyze Lab Learn)
for index in "${!workspaces[@]}"; do
  xdotool key "ctrl+$((index + 1))"
  # Analyze has three searches of 5 s to finish.
  sleep 20
  before=$(cpu_ticks)
  sleep 10
  echo "${workspaces[index]}, idle for 10 s: $((($(cpu_ticks) - before) * 1000 / $(getconf CLK_TCK))) ms of CPU"
done
