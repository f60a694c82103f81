include(GoogleTest)

if(WIN32)
  # Unoptimized code compiles fastest, but has more sections than a plain object file can hold.
  add_compile_options(-O0 -Wa,-mbig-obj)
  # Where Wine shows the build machine's files.
  set(drive Z:)
  set(shell support/windows/shell.cpp)
else()
  set(shell support/posix/shell.cpp)
endif()

add_library(test_support STATIC support/cases.cpp support/positions.cpp support/temp_folder.cpp ${shell})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC stonelens::os stonelens::study GTest::gmock)
set_source_files_properties(support/cases.cpp PROPERTIES
  COMPILE_DEFINITIONS STONELENS_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}")

# stonelens_test(FOLDER target...) builds that folder's tests into one program.
function(stonelens_test folder)
  stonelens_sources(sources ${folder})
  list(FILTER sources EXCLUDE REGEX "/compat/client/")
  add_executable(${folder}_test ${sources})
  set_target_properties(${folder}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${folder}_test PRIVATE test_support GTest::gmock_main ${ARGN})
  stonelens_batch(${folder}_test)
  if(WIN32)
    # A process is slow to start under Wine.
    add_test(NAME ${folder} COMMAND wine "$<TARGET_FILE:${folder}_test>" --gtest_brief=1 --gtest_filter=-Slow*:*/Slow*)
    set_tests_properties(${folder} PROPERTIES TIMEOUT 600)
  else()
    gtest_discover_tests(${folder}_test TEST_PREFIX "${folder}." DISCOVERY_MODE PRE_TEST)
  endif()
endfunction()

# For the tests that start Gomocup engines.
add_executable(mock_engine support/mock_engine.cpp)
set_target_properties(mock_engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(mock_engine PRIVATE stonelens_options)
add_library(test_engines INTERFACE)
add_dependencies(test_engines mock_engine pbrain-stonelens)
target_compile_definitions(test_engines INTERFACE
  STONELENS_MOCK_ENGINE="${drive}$<TARGET_FILE:mock_engine>" STONELENS_PBRAIN="${drive}$<TARGET_FILE:pbrain-stonelens>")

# For the tests that look for text which missed the catalog.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB_RECURSE message_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.[ch]pp" "${PROJECT_SOURCE_DIR}/saves/*.sgf")
set(pseudo_language "${PROJECT_BINARY_DIR}/pseudo.mo")
add_custom_command(OUTPUT "${pseudo_language}" "${PROJECT_BINARY_DIR}/stonelens.pot"
  COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/tools/messages.py" "${PROJECT_BINARY_DIR}"
  DEPENDS "${PROJECT_SOURCE_DIR}/tools/messages.py" ${message_sources})
add_library(test_language STATIC support/language.cpp "${pseudo_language}")
target_link_libraries(test_language PUBLIC test_support)
target_compile_definitions(test_language PUBLIC STONELENS_PSEUDO_LANGUAGE="${drive}${pseudo_language}")

stonelens_test(os stonelens::os)
stonelens_test(rules)
stonelens_test(formats stonelens::formats)
stonelens_test(engine stonelens::engine)
stonelens_test(solver stonelens::solver)
stonelens_test(ai stonelens::ai)
stonelens_test(explain stonelens::explain test_language)
stonelens_test(study stonelens::study)
stonelens_test(protocol stonelens::protocol test_engines)
stonelens_test(coach stonelens::coach stonelens::formats test_engines test_language)
target_sources(coach_test PRIVATE solver/proof_checker.cpp)
stonelens_test(store stonelens::store PkgConfig::lz4)
stonelens_test(print stonelens::print EXPAT::EXPAT ZLIB::ZLIB)

add_library(app_support STATIC support/test_app.cpp)
target_link_libraries(app_support PUBLIC test_support stonelens::app)
stonelens_test(app app_support)

stonelens_test(programs nlohmann_json::nlohmann_json test_engines)
add_dependencies(programs_test stonelens-cli)
target_compile_definitions(programs_test PRIVATE STONELENS_CLI="${drive}$<TARGET_FILE:stonelens-cli>")

if(STONELENS_GUI)
  add_library(ui_support STATIC support/robot.cpp)
  target_link_libraries(ui_support PUBLIC app_support stonelens::platform)
  stonelens_test(ui ui_support test_engines test_language)
  target_sources(ui_test PRIVATE print/golden.cpp)
endif()

if(WIN32)
  add_executable(test_child support/windows/child.cpp)
  set_target_properties(test_child PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(test_child PRIVATE stonelens::os)
  add_dependencies(os_test test_child)
  target_compile_definitions(os_test PRIVATE STONELENS_CHILD="${drive}$<TARGET_FILE:test_child>")
  add_test(NAME bench_count COMMAND wine "$<TARGET_FILE:engine_test>" --gtest_filter=SlowBench.*)
  # The rest needs Linux's programs or paths, or is a tool for developers.
  return()
endif()

add_test(NAME messages.self_test COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/tools/messages_test.py")
add_test(NAME messages.translations COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/tools/check_translations.py"
  "${PROJECT_BINARY_DIR}/stonelens.pot")
stonelens_test(base test_language)
stonelens_test(fit stonelens_fit)

add_executable(compat_client compat/client/client.cpp)
set_target_properties(compat_client PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(compat_client PRIVATE stonelens::print stonelens::formats)
stonelens_test(compat stonelens::app nlohmann_json::nlohmann_json test_engines)

add_dependencies(compat_test stonelens-cli compat_client)
target_compile_definitions(compat_test PRIVATE
  STONELENS_CLI="$<TARGET_FILE:stonelens-cli>" STONELENS_CLIENT="$<TARGET_FILE:compat_client>")

add_test(NAME install.moved_prefix COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/install/moved_prefix.sh"
  "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")
set_tests_properties(install.moved_prefix PROPERTIES LABELS slow TIMEOUT 300)

if(STONELENS_GUI)
  add_test(NAME window.journey COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/window/journey.sh" "$<TARGET_FILE_DIR:stonelens>")
  set_tests_properties(window.journey PROPERTIES LABELS slow TIMEOUT 300)
endif()
