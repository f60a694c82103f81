# shellcheck shell=bash disable=SC2034
# What tests/window/journey.sh does differently under Wine.

stonelens=(wine "${bin:?}/stonelens.exe") cli=(wine "$bin/stonelens-cli.exe")
settings=$(echo "${WINEPREFIX:?}"/drive_c/users/*/AppData/Roaming)/Stonelens
autosaves=${settings/AppData\/Roaming/AppData/Local}

# The window is not in the screen's corner.
move_to() { xdotool search --onlyvisible --name Stonelens mousemove --window %1 "$1" "$2"; }
# Wine keeps the display that it started with.
use_new_display() { wineserver --kill || true; wineserver --wait; }
# A logoff.
ask_to_end() { wine wineboot --end-session; }
