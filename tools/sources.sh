# shellcheck shell=bash disable=SC2034
# What the ports share, for tools/web.sh and tools/windows.sh to source after setting `root`.

# shellcheck source=tools/packages.sh
source "${root:?}/tools/packages.sh"

cache=${XDG_CACHE_HOME:-$HOME/.cache}/stonelens
# A released suite, so that no version vanishes. It is the one that the desktop is tested on.
suite=bookworm
sources=$cache/sources-$suite
source_packages=(expat fmtlib freetype glfw3 googletest imgui libpng1.6 lz4 sqlite3 uchardet zlib)
port_packages=(
  "cmake has_program cmake"
  "ninja-build has_program ninja"
  "gettext has_program msgfmt"
  "dpkg-dev has_program dpkg-source"
  debian-archive-keyring
  "gcc has_program cc"
  "make has_program make"
  "tcl has_program tclsh"
  "libexpected-dev has_header tl/expected.hpp"
  "nlohmann-json3-dev has_header nlohmann/json.hpp"
  "libcli11-dev has_header CLI/CLI.hpp"
)

# SQLite is compiled from one file, which its own tools make.
amalgamate_sqlite() (
  mkdir "$1/amalgamation" sqlite-build
  cd sqlite-build || return
  "$1/configure" --disable-tcl >/dev/null
  make sqlite3.c >/dev/null
  mv sqlite3.c sqlite3.h "$1/amalgamation"
)

# Unpacks Debian's source of each library that $sources lacks into $sources/NAME, from the mirror that
# this system uses or STONELENS_DEBIAN_MIRROR. The lists are private, so the system's apt is left alone.
fetch_sources() (
  local work mirror package missing=()
  for package in "${source_packages[@]}"; do
    [[ -d $sources/$package ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  mkdir -p "$sources"
  work=$(mktemp -d "$sources.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  cd "$work" || return
  mkdir -p lists/partial unpacked
  # shellcheck disable=SC2016
  mirror=${STONELENS_DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
  if [[ -z $mirror ]]; then
    echo "The libraries' source comes from Debian. Set STONELENS_DEBIAN_MIRROR to a mirror's address." >&2
    return 1
  fi
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >sources.list
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
  echo "Fetching the source of: ${missing[*]}" >&2
  "${apt[@]}" update --error-on=any
  "${apt[@]}" source --only-source --download-only "${missing[@]}" >/dev/null
  for package in "${missing[@]}"; do
    dpkg-source -q --no-check --no-copy --extract "${package}_"*.dsc "unpacked/$package"
    [[ $package != sqlite3 ]] || amalgamate_sqlite "$work/unpacked/$package"
    mv -T "unpacked/$package" "$sources/$package"
  done
)

# configure_port FOLDER [OPTION...] also gives CMake the options in STONELENS_CMAKE_ARGS.
configure_port() {
  local options
  read -ra options <<<"${STONELENS_CMAKE_ARGS:-}"
  # CMake cannot use a cache that came along when the folder was moved or copied.
  grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$1/CMakeCache.txt" || rm -f "$1/CMakeCache.txt"
  cmake -S "$root" -B "$1" -G Ninja --log-level=WARNING "-DSTONELENS_SOURCES=$sources" "${@:2}" "${options[@]}"
}

# compile_port FOLDER TARGET...
compile_port() {
  cmake --build "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "${@:2}"
}
