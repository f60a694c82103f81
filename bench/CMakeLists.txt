find_package(benchmark REQUIRED)

# stonelens_bench(NAME target...) builds NAME_bench.cpp into build/bench/.
function(stonelens_bench name)
  add_executable(${name}_bench ${name}_bench.cpp)
  set_target_properties(${name}_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${name}_bench PRIVATE test_support benchmark::benchmark ${ARGN})
endfunction()

stonelens_bench(decision stonelens::explain)
stonelens_bench(threat stonelens::solver stonelens::os)
stonelens_bench(problem stonelens::solver nlohmann_json::nlohmann_json)
stonelens_bench(review stonelens::coach)
stonelens_bench(formats stonelens::formats stonelens::os)
stonelens_bench(explorer stonelens::formats)
stonelens_bench(store stonelens::store PkgConfig::lz4)
if(STONELENS_GUI)
  stonelens_bench(frame ui_support)
endif()
