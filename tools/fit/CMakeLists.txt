# All but the entry point is a library, which the tests use too.
add_library(stonelens_fit STATIC calibration.cpp duel.cpp games.cpp learner.cpp network_files.cpp
  network_judge.cpp network_learner.cpp samples.cpp scenes.cpp tuner.cpp weight_files.cpp)
target_include_directories(stonelens_fit PUBLIC "${PROJECT_SOURCE_DIR}/tools")
target_link_libraries(stonelens_fit PUBLIC stonelens::engine stonelens::os)
# Rows are wider than the registers of some processors, and never leave this library.
target_compile_options(stonelens_fit PRIVATE -Wno-psabi -fno-math-errno)

add_executable(stonelens-fit main.cpp commands.cpp)
target_link_libraries(stonelens-fit PRIVATE stonelens_fit CLI11::CLI11)
