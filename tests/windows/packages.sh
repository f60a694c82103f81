#!/usr/bin/env bash
# Installs silently, runs the programs and uninstalls, in the present WINEPREFIX. The zip must hold the same.
# Usage: packages.sh INSTALLER ZIP
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
user=$(dirname "${WINEPREFIX:?}"/drive_c/users/*/AppData)
place=$user/AppData/Local/Programs/Stonelens
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Stonelens.lnk"

fail() {
  echo "FAILED: $1" >&2
  exit 1
}
is_in_apps() { wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Stonelens' &>/dev/null; }

wine "$1" /S
[[ -f $shortcut ]] || fail "there is no Start menu entry"
is_in_apps || fail "there is no entry in Apps"
(($(stat -c %s "$2") < 15000000)) || fail "the zip has 15 MB or more"
cmake -E tar xf "$2"
diff -r -x uninstall.exe stonelens-* "$place" || fail "the zip and the installer differ"
grep -qi winpthreads "$place"/share/doc/stonelens/third_party/mingw-w64-common.txt || fail "a license is missing"
others=$(x86_64-w64-mingw32-objdump -p "$place"/bin/*.exe | grep 'DLL Name' |
  grep -viE ' (advapi32|comdlg32|gdi32|kernel32|msvcrt|ole32|shell32|user32)\.dll$' || true)
[[ -z $others ]] || fail "the programs need $others"

[[ $(wine "$place/bin/stonelens.exe" --help) == *--screenshot* ]] || fail "the window's help reaches no pipe"
[[ $(wine "$place/bin/stonelens-cli.exe" --folders) == *'\Programs\Stonelens\share\stonelens\saves'* ]] ||
  fail "the examples are not found"
[[ $(wine "$place/bin/stonelens-cli.exe" show --moves h8 --lang ja) == *本譜* ]] || fail "the languages are not found"
cp "$place/share/stonelens/saves/puzzles/win.sgf" "连珠 é.sgf"
wine "$place/bin/stonelens-cli.exe" convert '连*.sgf' "五子 🙂.sgf" >/dev/null
cmp "连珠 é.sgf" "五子 🙂.sgf" || fail "a study from Linux is not saved as it was"
cp "$place/bin/pbrain-stonelens.exe" engine.exe
[[ $(printf 'START 15\r\nINFO timeout_turn 0\r\nBEGIN\r\n' | wine engine.exe) == OK*7,7 ]] ||
  fail "the engine does not play alone"

touch "$place/bin/mine.txt"
wine "$place/uninstall.exe" /S
# It goes on in a copy of itself.
wineserver --wait
left=$(find "$place" -mindepth 1 -printf '%P ')
[[ $left == 'bin bin/mine.txt ' ]] || fail "the uninstaller left: $left"
[[ ! -e $shortcut ]] || fail "the Start menu entry is left"
is_in_apps && fail "the entry in Apps is left"
echo "the packages are sound"
