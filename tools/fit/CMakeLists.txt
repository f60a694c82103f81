# All but the entry point is a library, which the tests use too.
add_library(stonelens_fit STATIC duel.cpp games.cpp learner.cpp samples.cpp tuner.cpp weight_files.cpp)
target_include_directories(stonelens_fit PUBLIC "${PROJECT_SOURCE_DIR}/tools")
target_link_libraries(stonelens_fit PUBLIC stonelens::engine stonelens::os)

add_executable(stonelens-fit main.cpp commands.cpp)
target_link_libraries(stonelens-fit PRIVATE stonelens_fit CLI11::CLI11)
