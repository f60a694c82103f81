# CPack reads this once for each kind of package. A .deb depends on its libraries; the archive
# carries them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build_dir)
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${build_dir}" Stonelens bundled /)
endif()
