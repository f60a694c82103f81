# `cpack` makes a portable archive and, where Debian's tools are, a .deb.

set(CPACK_PACKAGE_NAME stonelens)
set(CPACK_PACKAGE_VENDOR "The Stonelens project")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shows how an AI plays tic-tac-toe, gomoku and renju")
set(CPACK_PACKAGE_DESCRIPTION
  "Play against an AI and step through its decisions, prove forced wins,
review games, and work through lessons and puzzles. It has a command line
and an engine for the Gomocup protocol too.")
string(TOLOWER "stonelens-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/EachPackage.cmake")
# Whatever the packager's umask is.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while a program runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, fonts-droid-fallback")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-nanum, xclip")
if(STONELENS_GUI)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libgl1, libgl1-mesa-dri")
  string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", hicolor-icon-theme, shared-mime-info")
endif()

include(CPack)
