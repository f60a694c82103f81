#!/usr/bin/env bash
# Drives the real window: step, edit, save, resume, play, load, and recover after a kill.
# Usage: journey.sh FOLDER-WITH-THE-PROGRAMS [SCRIPT-FOR-ANOTHER-SYSTEM]
# shellcheck disable=SC2119
set -euo pipefail

# shellcheck source=tests/window/driver.sh
source "$(dirname "${BASH_SOURCE[0]}")/driver.sh"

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

without_display=$(env -u DISPLAY -u WAYLAND_DISPLAY "${stonelens[@]}" 2>&1) && fail "it ran with no display"
[[ $without_display == *stonelens-cli* ]] || fail "it did not point to the command line"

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
"${stonelens[@]}" --screenshot "my study.sgf" 2>/dev/null && fail "a screenshot replaced the study"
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
kill_window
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
