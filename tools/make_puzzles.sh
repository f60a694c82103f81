#!/usr/bin/env bash
# Makes saves/puzzles/ anew. Only nodes are counted, so every machine gets the same files.
set -euo pipefail
cd "$(dirname "$0")/.."

make_set() {
  local kind=$1
  shift
  build/bin/stonelens-cli puzzles --kind "$kind" --strict --all-positions --nodes 10000 \
    --out "saves/puzzles/$kind.sgf" "$@" | tail -n 1
}

make_set win --self-play 500 --per-level 11
make_set defense --self-play 300 --per-level 12
make_set foul --self-play 400 --per-level 10 --rule renju
