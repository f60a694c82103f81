#!/usr/bin/env bash
# The browser's port:
#
#   tools/web.sh build   makes build/web/index.html
#   tools/web.sh test    checks the scripts, and drives that page in Chromium; needs ./run build first
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# shellcheck source=tools/sources.sh
source "$root/tools/sources.sh"
build=$root/build/web
emscripten_version=4.0.9

# Prints the folder that holds this package of conda-forge, once it does.
conda_package() {
  local prefix=$cache/$1-$2
  if [[ ! -f $prefix/installed ]]; then
    if ! has_program micromamba >/dev/null; then
      echo "Emscripten comes from conda-forge. Install micromamba (https://mamba.readthedocs.io), then try again." >&2
      return 1
    fi
    echo "Installing $1 $2 from conda-forge into $prefix" >&2
    rm -rf "$prefix"
    micromamba create --quiet --yes -p "$prefix" --override-channels -c conda-forge "$1=$2" >&2 || return
    touch "$prefix/installed"
  fi
  echo "$prefix"
}

build_page() {
  require_packages "${port_packages[@]}" "esbuild has_program esbuild" fonts-inter fonts-droid-fallback
  local emscripten
  emscripten=$(conda_package emscripten "$emscripten_version")
  # The Binaryen that comes with it is too old to optimize what it links.
  EM_BINARYEN_ROOT=$(conda_package binaryen 121)
  export EM_BINARYEN_ROOT
  fetch_sources
  local -x PATH=$emscripten/bin:$PATH
  configure_port "$build" -DSTONELENS_TESTS=OFF \
    --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
  compile_port "$build" page
}

case ${1:-} in
  build)
    build_page
    echo "Open $build/index.html in a browser, or put that one file on any web server."
    ;;
  test)
    build_page
    require_packages "chromium has_program chromium"
    cd "$root"
    # Debian's Node.js is too old for Playwright, and Emscripten has brought one.
    PATH=$(conda_package emscripten "$emscripten_version")/bin:$PATH
    npm ci --silent --no-audit --no-fund
    npm run --silent check
    STONELENS_PAGE=$build/index.html npm test --silent
    ;;
  *)
    echo "usage: $0 build|test" >&2
    exit 2
    ;;
esac
