# What `cmake --install` puts where. The programs find share/stonelens from their own place in bin,
# so the layout is fixed and the prefix may move.

set(data share/stonelens)
set(docs share/doc/stonelens)

# The build tree gets the same layout, so no program has the checkout's path in it.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${data}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/saves" "${PROJECT_BINARY_DIR}/${data}/saves" SYMBOLIC)

install(DIRECTORY "${PROJECT_SOURCE_DIR}/saves" DESTINATION ${data})
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION ${docs})
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/README.zh.md"
  "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION ${docs})
install(FILES "${PROJECT_SOURCE_DIR}/third_party/README.md" DESTINATION ${docs}/third_party)

if(WIN32)
  include(windows/Windows.cmake)
  return()
endif()

set(own_folder "$ORIGIN")
if(APPLE)
  set(own_folder "@loader_path")
endif()
foreach(program stonelens stonelens-cli pbrain-stonelens)
  if(NOT TARGET ${program})
    continue()
  endif()
  # The portable archive has libraries there.
  set_target_properties(${program} PROPERTIES
    INSTALL_RPATH "${own_folder}/../lib/stonelens" INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
  install(TARGETS ${program} RUNTIME_DEPENDENCY_SET libraries RUNTIME DESTINATION bin)
  install(CODE "
    include(\"${CMAKE_CURRENT_SOURCE_DIR}/ManPage.cmake\")
    install_man_page(\"$<TARGET_FILE:${program}>\" \"${PROJECT_VERSION}\" \"${CMAKE_CURRENT_BINARY_DIR}\")")
endforeach()

install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION ${docs} RENAME copyright)

# The notices of what is compiled in or bundled, where the system has them as Debian does.
foreach(package libcli11-dev libexpected-dev libfmt-dev libglfw3-dev libimgui-dev libstb-dev
                libuchardet-dev nlohmann-json3-dev python3-glad)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES "${notice}" DESTINATION ${docs}/third_party RENAME ${package}.copyright)
  endif()
endforeach()

if(STONELENS_GUI)
  install(FILES stonelens.desktop DESTINATION share/applications)
  install(FILES stonelens.svg DESTINATION share/icons/hicolor/scalable/apps)
  install(FILES stonelens.xml DESTINATION share/mime/packages)
endif()

# Only the archive gets these: the libraries that a desktop may lack, or have in another version.
install(RUNTIME_DEPENDENCY_SET libraries
  PRE_INCLUDE_REGEXES "^lib(fmt|glfw|imgui|stb|uchardet)\\."
  PRE_EXCLUDE_REGEXES "."
  LIBRARY DESTINATION lib/stonelens COMPONENT bundled EXCLUDE_FROM_ALL)

include(Packages.cmake)
