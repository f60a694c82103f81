# Each NAME.po here becomes a language of the programs.

find_program(STONELENS_MSGFMT msgfmt NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(folder "${PROJECT_BINARY_DIR}/share/stonelens/languages")
file(MAKE_DIRECTORY "${folder}")
file(GLOB translations CONFIGURE_DEPENDS *.po)
foreach(translation IN LISTS translations)
  cmake_path(GET translation STEM code)
  add_custom_command(OUTPUT "${folder}/${code}.mo" DEPENDS "${translation}"
    COMMAND "${STONELENS_MSGFMT}" --no-hash "--output-file=${folder}/${code}.mo" "${translation}" VERBATIM)
  list(APPEND catalogs "${folder}/${code}.mo")
endforeach()
add_custom_target(languages DEPENDS ${catalogs})
install(FILES ${catalogs} DESTINATION share/stonelens/languages)

set(stonelens_catalogs ${catalogs} PARENT_SCOPE)
