# Every build compiles the targets, so that they stay in step with the readers.
add_library(reader_fuzz_target OBJECT reader_fuzz.cpp)
target_link_libraries(reader_fuzz_target PUBLIC stonelens::formats)
add_library(db_fuzz_target OBJECT db_fuzz.cpp)
target_link_libraries(db_fuzz_target PUBLIC stonelens::store)

if(STONELENS_FUZZ)
  target_compile_options(stonelens_options INTERFACE -fsanitize=fuzzer-no-link)
  foreach(name reader_fuzz db_fuzz)
    add_executable(${name})
    target_link_libraries(${name} PRIVATE ${name}_target)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
