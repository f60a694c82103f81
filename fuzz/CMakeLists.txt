# Every build compiles the target, so that it stays in step with the readers.
add_library(fuzz_target OBJECT reader_fuzz.cpp)
target_link_libraries(fuzz_target PUBLIC stonelens::formats)

if(STONELENS_FUZZ)
  target_compile_options(stonelens_options INTERFACE -fsanitize=fuzzer-no-link)
  add_executable(reader_fuzz)
  target_link_libraries(reader_fuzz PRIVATE fuzz_target)
  target_link_options(reader_fuzz PRIVATE -fsanitize=fuzzer)
endif()
