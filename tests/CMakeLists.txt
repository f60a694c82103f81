include(GoogleTest)

add_library(test_support STATIC support/cases.cpp support/positions.cpp support/temp_folder.cpp)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC stonelens::rules GTest::gmock)
set_source_files_properties(support/cases.cpp PROPERTIES
  COMPILE_DEFINITIONS STONELENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# stonelens_test(FOLDER target...) builds that folder's tests into one program.
function(stonelens_test folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_test ${sources})
  set_target_properties(${folder}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${folder}_test PRIVATE test_support GTest::gmock_main ${ARGN})
  gtest_discover_tests(${folder}_test TEST_PREFIX "${folder}." DISCOVERY_MODE PRE_TEST)
endfunction()

stonelens_test(os stonelens::os)
stonelens_test(rules)
stonelens_test(formats stonelens::formats)
stonelens_test(ai stonelens::ai)
