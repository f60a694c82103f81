# All that ./run needs, compiler included, for a system without apt. See docs/install.md.
name: stonelens
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler
  - cxx-compiler
  - binutils
  - cmake
  - ninja
  - pkg-config
  - gettext-tools
  - fmt
  - cpp-expected
  - nlohmann_json
  - cli11
  - expat
  - zlib
  - libsqlite
  - lz4-c
  - uchardet
  - imgui <1.93
  - glfw
  - glad
  - fontconfig
  - freetype
  - libpng
  - glib
  - libgl-devel
  - mesalib
  - font-inter
