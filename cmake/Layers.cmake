# The settings that all of our own code is compiled with, and the way a layer is declared.

add_library(stonelens_options INTERFACE)
target_include_directories(stonelens_options INTERFACE "${PROJECT_SOURCE_DIR}/src")

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # -O3 doubles the size of the window's code and makes nothing that we measure faster.
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  target_compile_options(stonelens_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wcast-qual -Wformat=2
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    # Coordinates are signed and index containers; designated initializers leave defaults out.
    -Wno-sign-conversion -Wno-missing-field-initializers
    $<$<BOOL:${STONELENS_WERROR}>:-Werror>)
endif()

if(STONELENS_SANITIZE)
  target_compile_options(stonelens_options INTERFACE
    -fsanitize=${STONELENS_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  target_compile_definitions(stonelens_options INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(stonelens_options INTERFACE -fsanitize=${STONELENS_SANITIZE})
endif()

# Most of a file's compile time goes to the same headers, so batches of files are compiled and linted
# several times faster. A name in an unnamed namespace must then be unique in its target.
option(STONELENS_BATCHES "Compile source files in batches" ON)
function(stonelens_batch target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${STONELENS_BATCHES} UNITY_BUILD_BATCH_SIZE 12)
endfunction()

# stonelens_layer(NAME [USES target...] [HIDES target...]) builds every source file of the present
# folder into stonelens::NAME. USES are part of its interface, HIDES are not.
function(stonelens_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;HIDES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(stonelens_${name} STATIC ${sources})
  add_library(stonelens::${name} ALIAS stonelens_${name})
  target_link_libraries(stonelens_${name} PUBLIC stonelens_options ${layer_USES} PRIVATE ${layer_HIDES})
endfunction()
