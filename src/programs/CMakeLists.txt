if(EMSCRIPTEN)
  include(window/web/Page.cmake)
  return()
endif()

add_library(stonelens_input STATIC input.cpp)
target_link_libraries(stonelens_input PUBLIC stonelens::explain stonelens::formats stonelens::os)

add_library(stonelens_flags STATIC flags.cpp)
target_link_libraries(stonelens_flags PUBLIC stonelens_input CLI11::CLI11)

# CLI11 is slow to compile, so the commands are kept apart from the file that names their flags.
file(GLOB command_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER command_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(stonelens_commands STATIC ${command_sources})
target_link_libraries(stonelens_commands PUBLIC stonelens_input stonelens::coach
  PRIVATE stonelens::store nlohmann_json::nlohmann_json)
stonelens_batch(stonelens_commands)

add_executable(stonelens-cli cli/main.cpp)
target_link_libraries(stonelens-cli PRIVATE stonelens_commands stonelens_flags)

add_executable(pbrain-stonelens pbrain/main.cpp)
target_link_libraries(pbrain-stonelens PRIVATE stonelens::protocol)

if(STONELENS_GUI)
  stonelens_sources(window_sources window)
  add_executable(stonelens ${window_sources})
  target_link_libraries(stonelens PRIVATE stonelens_flags stonelens::platform)
  target_compile_definitions(stonelens PRIVATE STONELENS_PAGE_URL="${STONELENS_PAGE_URL}")
endif()
