add_library(stonelens_input STATIC ai_input.cpp position_input.cpp)
target_link_libraries(stonelens_input PUBLIC stonelens::explain stonelens::formats stonelens::os)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(stonelens-cli ${cli_sources})
target_link_libraries(stonelens-cli PRIVATE stonelens_input stonelens::coach stonelens::print stonelens::solver CLI11::CLI11 nlohmann_json::nlohmann_json)
stonelens_batch(stonelens-cli)
# CLI11 makes it as slow to compile as a whole batch.
set_source_files_properties(cli/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(pbrain-stonelens pbrain/main.cpp)
target_link_libraries(pbrain-stonelens PRIVATE stonelens::protocol)

if(STONELENS_GUI)
  file(GLOB window_sources CONFIGURE_DEPENDS window/*.cpp)
  add_executable(stonelens ${window_sources})
  target_link_libraries(stonelens PRIVATE stonelens_input stonelens::platform CLI11::CLI11)
endif()
