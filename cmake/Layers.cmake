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
set(STONELENS_BATCH_SIZE 32 CACHE STRING "How many source files make a batch")
function(stonelens_batch target)
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${STONELENS_BATCHES} UNITY_BUILD_BATCH_SIZE ${STONELENS_BATCH_SIZE})
endfunction()

# A folder with one of these names holds code for some systems only: `unix` is for all but Windows,
# and `posix` for Linux and macOS.
set(system_folders desktop unix posix linux macos windows web)
if(EMSCRIPTEN)
  set(own_folders unix web)
elseif(WIN32)
  set(own_folders desktop windows)
elseif(APPLE)
  set(own_folders desktop unix posix macos)
else()
  set(own_folders desktop unix posix linux)
endif()

# Sets the variable to the source files in and below a folder that are for this system.
function(stonelens_sources variable folder)
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  file(GLOB_RECURSE sources RELATIVE "${folder}" CONFIGURE_DEPENDS "${folder}/*.cpp")
  foreach(system IN LISTS system_folders)
    set(special ${sources})
    list(FILTER special INCLUDE REGEX "(^|/)${system}/")
    if(NOT system IN_LIST own_folders)
      list(FILTER sources EXCLUDE REGEX "(^|/)${system}/")
    elseif(special)
      # A system's headers define macros that the other files of a batch must not see.
      list(TRANSFORM special PREPEND "${folder}/")
      set_source_files_properties(${special} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
  list(TRANSFORM sources PREPEND "${folder}/")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# stonelens_layer(NAME [USES target...] [HIDES target...]) builds the source files of the present
# folder into stonelens::NAME. USES are part of its interface, HIDES are not.
function(stonelens_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;HIDES")
  stonelens_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
  add_library(stonelens_${name} STATIC ${sources})
  add_library(stonelens::${name} ALIAS stonelens_${name})
  target_link_libraries(stonelens_${name} PUBLIC stonelens_options ${layer_USES} PRIVATE ${layer_HIDES})
endfunction()
