#!/usr/bin/env bash
# Walks back and forth through a game in the Analyze workspace, and prints the window's memory each
# minute. Usage: xvfb-run -a bench/memory.sh build/bin [MINUTES]
set -euo pipefail

work=$(mktemp -d)
export XDG_CONFIG_HOME=$work XDG_STATE_HOME=$work
"$1/stonelens" --window 1280x720 --analyze --rule renju --moves \
  "h8 h9 h6 i10 i6 i9 g9 g8 j11 i7 i8 k7 g6 j6 f8 e6 f7 h10 j8 k10 j10 j9 k8 l8 i5 g7 h7 f5 d9 l9" &
window=$!
trap 'kill $window; rm -rf "$work"' EXIT
# With no window manager, the keys go where the mouse is.
xdotool search --sync --name Stonelens mousemove --window %1 700 10

for minute in $(seq "${2:-60}"); do
  for _ in $(seq 20); do
    sleep 3
    if ((minute % 2 == 1)); then xdotool key Left; else xdotool key Right; fi
  done
  awk -v minute="$minute" '/^VmHWM/ { peak = $2 } /^VmRSS/ { now = $2 }
    END { printf "minute %d: %d MB now, %d MB at most\n", minute, now / 1024, peak / 1024 }' "/proc/$window/status"
done
