#!/usr/bin/env bash
# The Windows port, built with MinGW:
#
#   tools/windows.sh build   makes build/windows/bin/*.exe, and a zip and an installer in build/packages
#   tools/windows.sh test    also builds the tests, and runs them under Wine
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
build=$root/build/windows
# shellcheck source=tools/sources.sh
source "$root/tools/sources.sh"

windows_packages=(
  "g++-mingw-w64-x86-64-posix has_program x86_64-w64-mingw32-g++-posix"
  "python3-glad has_program glad"
  "librsvg2-bin has_program rsvg-convert"
  "icoutils has_program icotool"
  "nsis has_program makensis"
)
wine_packages=(
  "wine has_program wine"
  wine64
  "gettext has_program xgettext"
  "python3 has_program python3"
  "xvfb has_program Xvfb"
  "xdotool has_program xdotool"
  libgl1
  libgl1-mesa-dri
  fonts-inter
  fonts-droid-fallback
  fonts-nanum
)

# compile ON|OFF TARGET says whether the tests are needed.
compile() {
  fetch_sources
  configure_port "$build" --toolchain "$root/cmake/MinGW.cmake" "-DSTONELENS_TESTS=$1"
  compile_port "$build" "$2"
}

# Sets `zip` and `installer` to their paths.
package() {
  local version name
  version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
  name=stonelens-$version-windows-x86_64
  local stage=$build/stage
  zip=$root/build/packages/$name.zip installer=$root/build/packages/$name-setup.exe
  rm -rf "$stage"
  mkdir -p "$root/build/packages"
  cmake --install "$build" --prefix "$stage/$name" >/dev/null
  cmake -E chdir "$stage" cmake -E tar cf "$zip" --format=zip "$name"
  # shellcheck disable=SC2016
  find "$stage/$name" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' |
    tr / '\134' >"$stage/removals.nsh"
  makensis -V2 -WX "-DVERSION=$version" "-DICON=$build/packaging/stonelens.ico" "-DFILES=$stage/$name" \
    "-DREMOVALS=$stage/removals.nsh" "-DOUTPUT=$installer" "$root/packaging/windows/installer.nsi"
  printf 'Made %s\n' "$zip" "$installer"
}

# A wineserver belongs to one prefix, so this ends no other.
end_wine() {
  wineserver --kill || true
  wineserver --wait
}

test_in_wine() {
  # Wine links to the folders in HOME, and takes the encoding of file names from the locale.
  home=$(mktemp -d)
  export HOME=$home WINEPREFIX=$home/wine LC_ALL=C.UTF-8 WINEDEBUG=-all
  # No offers to download Mono or Gecko, and no entries in the desktop's menu.
  export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  unset DISPLAY WAYLAND_DISPLAY WINEARCH
  trap 'end_wine; rm -rf "$home"' EXIT
  mkdir "$WINEPREFIX"
  wineserver --persistent
  wine wineboot --init >/dev/null 2>&1
  # Very rarely a program that a test starts under Wine prints nothing, for a cause not yet known.
  ctest --test-dir "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --output-on-failure --no-tests=error \
    --repeat until-pass:2
  end_wine
  bash "$root/tests/windows/packages.sh" "$installer" "$zip"
  bash "$root/tests/window/journey.sh" "$build/bin" "$root/tests/windows/journey_in_wine.sh"
}

case ${1:-} in
  build)
    require_packages "${port_packages[@]}" "${windows_packages[@]}"
    compile OFF src/all
    package
    ;;
  test)
    require_packages "${port_packages[@]}" "${windows_packages[@]}" "${wine_packages[@]}"
    compile ON all
    package
    test_in_wine
    ;;
  *)
    echo "usage: tools/windows.sh build|test" >&2
    exit 2
    ;;
esac
