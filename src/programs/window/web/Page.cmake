# The window as one HTML file: the target `page`.

find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_program(STONELENS_ESBUILD esbuild REQUIRED)

stonelens_sources(window_sources window)
add_executable(stonelens ${window_sources})
target_link_libraries(stonelens PRIVATE stonelens::platform embind)
target_compile_definitions(stonelens PRIVATE STONELENS_PAGE_URL="${STONELENS_PAGE_URL}")
target_link_options(stonelens PRIVATE
  -Wno-version-check --no-entry -fexceptions -sMODULARIZE -sEXPORT_NAME=createProgram -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
  -sEXPORTED_RUNTIME_METHODS=FS -sINCOMING_MODULE_JS_API=instantiateWasm
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sSTACK_SIZE=4MB
  # Fibers need it. What never yields is left out, to stay small and quick.
  -sASYNCIFY "-sASYNCIFY_REMOVE=[Im*,FT_*,ft_*,af_*,cff_*,cf2_*,tt_*,TT_*,Ins_*,ps_*,psh_*,sfnt_*,png_*,sqlite3*,LZ4*]"
  "--embed-file=${PROJECT_SOURCE_DIR}/saves@/examples"
  "--embed-file=${PROJECT_BINARY_DIR}/share/stonelens/languages@/languages")

file(GLOB_RECURSE carried CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/saves/*")
# This Droid has Korean too.
foreach(font Inter-Regular.otf Inter-SemiBold.otf DroidSansFallback.ttf)
  find_file(STONELENS_FONT_${font} ${font} NO_CMAKE_FIND_ROOT_PATH REQUIRED
    PATHS /usr/share/fonts/opentype/inter /usr/share/fonts-droid-fallback/truetype)
  target_link_options(stonelens PRIVATE "--embed-file=${STONELENS_FONT_${font}}@/fonts/${font}")
endforeach()
set_target_properties(stonelens PROPERTIES LINK_DEPENDS "${carried};${stonelens_catalogs}")

set(licenses "Stonelens=${PROJECT_SOURCE_DIR}/LICENSE"
  "Dear ImGui=${imgui_dir}/LICENSE.txt" "FreeType=${freetype_dir}/docs/FTL.TXT" "fmt=${fmtlib_dir}/LICENSE.rst"
  "Expat=${expat_dir}/COPYING" "libpng=${libpng1.6_dir}/LICENSE" "zlib=${zlib_dir}/LICENSE"
  "LZ4=${lz4_dir}/lib/LICENSE" "SQLite=${sqlite3_dir}/LICENSE.md"
  "uchardet=${uchardet_dir}/COPYING" "Emscripten=${EMSCRIPTEN_ROOT_PATH}/LICENSE"
  "musl=${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT"
  "libc++, with the Apache License=${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT")
foreach(package libexpected-dev nlohmann-json3-dev fonts-inter fonts-droid-fallback)
  list(APPEND licenses "${package}=/usr/share/doc/${package}/copyright")
endforeach()

set(page "${PROJECT_SOURCE_DIR}/src/platform/web/page")
file(GLOB page_files CONFIGURE_DEPENDS "${page}/*")
add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/index.html"
  COMMAND "${STONELENS_ESBUILD}" "${page}/main.js" --bundle --log-level=warning --outfile=page.js
  COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/tools/pack_page.py" --template "${page}/index.html"
    --icon "${PROJECT_SOURCE_DIR}/packaging/stonelens.svg" --wasm "$<TARGET_FILE_DIR:stonelens>/stonelens.wasm"
    --scripts "$<TARGET_FILE:stonelens>" page.js --licenses ${licenses} --out "${PROJECT_BINARY_DIR}/index.html"
  DEPENDS stonelens ${page_files} "${PROJECT_SOURCE_DIR}/tools/pack_page.py"
  VERBATIM)
add_custom_target(page ALL DEPENDS "${PROJECT_BINARY_DIR}/index.html")
