# shellcheck shell=bash disable=SC2034
# What Stonelens needs, for ./run and .ci/run to source. An entry is a Debian package and, after a
# space, the command that finds the same thing on a system without apt. With no such command the
# package is optional there.

program_packages=(
  "g++ has_program ${CXX:-c++}"
  "cmake has_program cmake"
  "ninja-build has_program ninja"
  "pkg-config has_program pkg-config"
  "gettext has_program msgfmt"
  "libfmt-dev has_header fmt/core.h"
  "libexpected-dev has_header tl/expected.hpp"
  "nlohmann-json3-dev has_header nlohmann/json.hpp"
  "libcli11-dev has_header CLI/CLI.hpp"
  "libuchardet-dev has_library uchardet"
  "libexpat1-dev has_header expat.h"
  "zlib1g-dev has_header zlib.h"
  "libsqlite3-dev has_header sqlite3.h"
  "liblz4-dev has_library liblz4"
  "libimgui-dev has_library imgui imgui.h"
  libstb-dev
  "libglfw3-dev has_library glfw3"
  "python3-glad has_program glad glad/glad.h"
  "libgl-dev has_library gl"
  "libfontconfig-dev has_header fontconfig/fontconfig.h"
  "libfreetype-dev has_library freetype2"
  "libpng-dev has_header png.h"
  "libglib2.0-dev has_library gio-2.0"
  xclip
  libgl1-mesa-dri
  fonts-inter
  fonts-droid-fallback
  fonts-nanum
)

test_packages=(
  "libgtest-dev has_header gtest/gtest.h"
  "libgmock-dev has_header gmock/gmock.h"
  "libbenchmark-dev has_header benchmark/benchmark.h"
  "python3 has_program python3"
  "xvfb has_program Xvfb"
  "xauth has_program xauth"
  "xdotool has_program xdotool"
  "xclip has_program xclip"
  "desktop-file-utils has_program desktop-file-validate"
)

packaging_packages=(
  "binutils has_program objdump"
  dpkg-dev
  file
)

# A header as the second argument will do as well.
has_program() { command -v "$1" || { (($# > 1)) && has_header "$2"; }; }
has_library() { pkg-config --exists "$1" || { (($# > 1)) && has_header "$2"; }; }
has_header() {
  "${CXX:-c++}" ${CONDA_PREFIX:+-isystem "$CONDA_PREFIX/include"} -std=c++20 -E -x c++ - <<<"#include <$1>"
}

# An environment from packaging/conda.yml, and not just any that happens to be active.
in_conda_environment() { [[ -f ${CONDA_PREFIX:-}/include/imgui.h ]]; }

install_with_apt() {
  local installed package missing=() as_root=()
  # shellcheck disable=SC2016
  installed=$'\n'$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n')$'\n'
  for package in "${@%% *}"; do
    [[ $installed == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Stonelens needs these packages, and will install them: ${missing[*]}" >&2
  if (($(id -u) != 0)); then
    if ! has_program sudo >/dev/null; then
      echo "That takes root, and there is no sudo. Run this as root, then try again:" >&2
      echo "  apt-get update && apt-get install --no-install-recommends ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  # One unreachable source need not stop the others from supplying everything.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "${missing[@]}"
}

name_what_is_missing() {
  local entry words missing=()
  for entry in "$@"; do
    read -ra words <<<"$entry"
    if ((${#words[@]} > 1)) && ! "${words[@]:1}" &>/dev/null; then
      missing+=("${words[2]} (on Debian: ${words[0]})")
    fi
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Install these with your package manager, then try again:" >&2
  printf '  %s\n' "${missing[@]}" >&2
  echo "docs/install.md has a way to build with conda-forge's packages." >&2
  return 1
}

require_packages() {
  if ! in_conda_environment && has_program apt-get >/dev/null && has_program dpkg-query >/dev/null; then
    install_with_apt "$@"
  else
    name_what_is_missing "$@"
  fi
}
