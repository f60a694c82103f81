#!/usr/bin/env bash
# Installs to a temporary prefix, moves that, and uses the programs from there.
# Usage: moved_prefix.sh CMAKE BUILD-FOLDER SOURCE-FOLDER
set -euo pipefail

cmake=$1 build=$2 source=$(realpath "$3")
work=$(realpath "$(mktemp -d)")
trap 'rm -rf "$work"' EXIT
cd "$work"
export HOME=$work/home
unset XDG_CONFIG_HOME XDG_STATE_HOME XDG_DATA_HOME DESTDIR

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

folder() { "$1" --folders | sed -n "s/^$2: *//p"; }

# has_help_of PROGRAM [COMMAND] checks that the man page has each flag of that help.
has_help_of() {
  local page flag
  page=$(gzip -dc "$prefix/share/man/man1/$1.1.gz" | sed 's/\\-/-/g')
  [[ $# == 1 || $page == *".SS $2"$'\n'* ]] || fail "the man page of $1 lacks the command $2"
  for flag in $("$prefix/bin/$1" "${@:2}" --help | grep -oE -- '--[a-z][a-z-]+'); do
    [[ $page == *"$flag"* ]] || fail "the man page of $1 lacks $flag"
  done
}

# The component keeps the manifest of a real installation from being overwritten.
"$cmake" --install "$build" --prefix "$work/first" --component Unspecified >/dev/null
prefix="$work/moved 花"
mv first "$prefix"
cli=$prefix/bin/stonelens-cli
saves=$prefix/share/stonelens/saves
ln -s "$cli" link

[[ $(folder ./link examples) == "$saves" ]] || fail "the examples are not found in the prefix"
[[ $(folder "$build/bin/stonelens-cli" examples) == "$source/saves" ]] ||
  fail "the build tree does not use the checkout's examples"
[[ $(folder "$cli" settings) == "$HOME"/* && $(folder "$cli" autosaves) == "$HOME"/* ]] ||
  fail "the user's files are not in the user's folders"
diff -r "$source/saves" "$saves"
! grep -rlF "$source/saves" "$prefix/bin" || fail "a program knows the checkout's path"

find "$prefix" | sort >before
"$cli" diagram "$saves/renju-trap.sgf" --scores --out board.png
[[ $("$cli" show --moves h8 --lang ja) == *本譜* ]] || fail "the languages are not found in the prefix"
for program in "$prefix"/bin/*; do has_help_of "${program##*/}"; done
commands=$("$cli" --help | sed -nE '/^(Subcommands|SUBCOMMANDS):/,$ s/^  ([a-z]+) .*/\1/p')
[[ $commands == *diagram* ]] || fail "the help lists no commands"
for command in $commands; do has_help_of stonelens-cli "$command"; done

if [[ -e $prefix/bin/stonelens ]]; then
  desktop-file-validate "$prefix/share/applications/stonelens.desktop"
  [[ -s $prefix/share/icons/hicolor/scalable/apps/stonelens.svg ]] || fail "there is no icon"
  for type in $(sed -n 's/^MimeType=//p' "$prefix/share/applications/stonelens.desktop" | tr ';' ' '); do
    grep -qF "<mime-type type=\"$type\">" "$prefix/share/mime/packages/stonelens.xml" ||
      fail "$type is not defined"
  done
  xvfb-run -a "$prefix/bin/stonelens" "$saves/renju-trap.sgf" --screenshot window.png
  [[ -s window.png ]] || fail "the window drew nothing"
fi
find "$prefix" | sort | diff before - || fail "a program wrote into the prefix"
