#!/usr/bin/env bash
# Drives the real window: step, edit, save, resume, play, load, and recover after a kill.
# Usage: journey.sh FOLDER-WITH-THE-PROGRAMS [SCRIPT-FOR-ANOTHER-SYSTEM]
set -euo pipefail

bin=$(realpath "$1")
work=$(mktemp -d)
map=$work/widgets.tsv
server='' window=''
# A window that is asked to end would still be writing while its folder is removed.
trap '{ set +e; kill -KILL $window; kill $server; wait $window $server; } 2>/dev/null; rm -rf "$work"' EXIT
export LANGUAGE=en XDG_CONFIG_HOME=$work/config XDG_STATE_HOME=$work/state

# What another system's script replaces.
stonelens=("$bin/stonelens") cli=("$bin/stonelens-cli")
settings=$XDG_CONFIG_HOME/stonelens autosaves=$XDG_STATE_HOME/stonelens
move_to() { xdotool mousemove "$1" "$2"; }
use_new_display() { :; }
ask_to_end() { kill -TERM "$window"; }
# shellcheck source=/dev/null
[[ -z ${2:-} ]] || source "$2"
cd "$work"

fail() {
  echo "FAILED: $1" >&2
  cut -f4 "$map" >&2 || true
  exit 1
}

eventually() {
  for _ in $(seq 600); do
    if "$@" >/dev/null 2>&1; then return; fi
    sleep 0.05
  done
  fail "$*"
}

shows() { grep -qF -- "$1" "$map"; }
place() { awk -F'\t' -v name="$1" '$1 == "control" && $4 == name { at = $2 " " $3 } END { if (!at) exit 1; print at }' "$map"; }
# The light theme's background, as blue, green and red bytes in the server's picture.
is_drawn_light() { LC_ALL=C grep -qaP '(\xE8\xE2\xDD.){200}' Xvfb_screen0; }
has_size() { [[ $(xdotool search --onlyvisible --name Stonelens getwindowgeometry) == *"$1" ]]; }
# Wine ignores a new size that comes while it is placing the window, and X sends none twice.
keeps_new_size() {
  xdotool search --onlyvisible --name Stonelens windowsize 880 580 sleep 0.2 windowsize 900 600
  for _ in $(seq 60); do
    if grep -q '"window_width": 900' "$settings/settings.json"; then return; fi
    sleep 0.05
  done
  return 1
}
is_gone() { ! kill -0 "$window"; }

click() {
  local x y
  eventually place "$1"
  read -r x y <<<"$(place "$1")"
  move_to "$x" "$y"
  xdotool click 1
}

start() {
  rm -f "$map"
  "${stonelens[@]}" --window 1280x720 --widget-map "$map" &
  window=$!
  # With no window manager, the keys go where the mouse is.
  eventually place "Workspace: Home"
  move_to 640 4
}

without_display=$(env -u DISPLAY -u WAYLAND_DISPLAY "${stonelens[@]}" 2>&1) && fail "it ran with no display"
[[ $without_display == *stonelens-cli* ]] || fail "it did not point to the command line"

Xvfb -displayfd 3 -screen 0 1360x800x24 -noreset -fbdir . 3>display 2>/dev/null &
server=$!
eventually test -s display
DISPLAY=:$(cat display)
export DISPLAY
use_new_display

"${stonelens[@]}" --screenshot picture.png
[[ $(head -c 4 picture.png | tail -c 3) == PNG ]] || fail "the screenshot is no PNG file"

start
click "Watch an AI at five in a row"
eventually shows "White has an open three"
xdotool key ctrl+n
click "Rule: Standard"
click "Dialog: Start"
eventually shows "move 0 / 0"
click h8
eventually shows "move 2 / 2"

xdotool key Left
eventually shows "The game went on with g9, as scorer would."
click "Next step"
xdotool key Down Down Up
eventually shows "step 2 / "
xdotool key End

click "Mode: Edit"
click "Place: White"
click a1
click "Side to move"
eventually shows "White to move"
xdotool key ctrl+s
eventually place "File name"
xdotool type "my study"
xdotool key Return
eventually shows "Saved my study.sgf."
xdotool key ctrl+q
eventually is_gone
wait "$window"
saved=$("${cli[@]}" show "my study.sgf" --json)
[[ $saved == *'"turn":"white"'*'"black":["h8"],"white":["a1","g9"]'* ]] || fail "the file holds $saved"

start
eventually shows "Black has 1 stone and White has 2"
click "Workspace: Play"
click "Switch: Tic-tac-toe"
click b2
click "Resign"
eventually shows "random won"
xdotool key ctrl+o
click "File my study.sgf"
eventually shows "Standard 15x15, White to move"
click "Dialog: Open"
eventually shows "Black has 1 stone and White has 2"

# A new scale rebuilds the fonts, after which the picture must still follow.
is_drawn_light && fail "it starts in the light theme"
xdotool key ctrl+minus ctrl+0 ctrl+shift+l
eventually is_drawn_light

click "Note"
xdotool type "kept through a kill"
eventually grep -rq "kept through a kill" "$autosaves" --include=study.sgf
kill -9 "$window"
wait "$window" 2>/dev/null || true
start
eventually shows "kept through a kill"
# Asked to end, it keeps even what the autosave has not had time for.
click "Note"
xdotool type " and a request"
ask_to_end
wait "$window" || fail "it did not end cleanly when asked to"
grep -rq "and a request" "$autosaves" --include=study.sgf || fail "the request to end lost the last edit"

# With no size given, it opens as it was left.
rm -f "$map"
"${stonelens[@]}" --widget-map "$map" &
window=$!
eventually place "Workspace: Home"
eventually keeps_new_size
ask_to_end
wait "$window" || true
"${stonelens[@]}" &
window=$!
eventually has_size 900x600
echo "the journey is complete"
