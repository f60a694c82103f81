#!/usr/bin/env bash
# Makes sets like those of saves/puzzles/ in a folder. Only nodes are counted, so every machine gets
# the same files.
set -euo pipefail
folder=$(realpath "${1:?give the folder for the sets}")
cd "$(dirname "$0")/.."

make_set() {
  local kind=$1
  shift
  build/bin/stonelens-cli puzzles --kind "$kind" --strict --all-positions --nodes 100000  \
    --out "$folder/$kind.sgf" "$@" | tail -n 1
}

make_set win --self-play 500 --per-level 11
make_set defense --self-play 300 --per-level 12
make_set foul --self-play 400 --per-level 10 --rule renju
