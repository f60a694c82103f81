# shellcheck shell=bash disable=SC2034
# For the scripts that drive the real window, in a folder and on a display of their own. It takes
# their arguments: the folder with the programs, and perhaps a script for another system.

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
cd "$work" || exit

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
is_gone() { ! kill -0 "$window"; }

click() {
  local x y
  eventually place "$1"
  read -r x y <<<"$(place "$1")"
  move_to "$x" "$y"
  xdotool click 1
}

# Its arguments go to the window.
start() {
  rm -f "$map"
  "${stonelens[@]}" --window 1280x720 --widget-map "$map" "$@" &
  window=$!
  # With no window manager, the keys go where the mouse is.
  eventually place "Workspace: Home"
  move_to 640 4
}

kill_window() {
  kill -KILL "$window"
  wait "$window" 2>/dev/null || true
}

Xvfb -displayfd 3 -screen 0 1360x800x24 -noreset -fbdir . 3>display 2>/dev/null &
server=$!
eventually test -s display
DISPLAY=:$(cat display)
export DISPLAY
use_new_display
