# Gives the Windows programs their resources, and installs them with the licenses of all that is
# linked into them. tools/windows.sh makes the zip and the installer from that.

set(svg "${CMAKE_CURRENT_SOURCE_DIR}/stonelens.svg")
set(icon "${CMAKE_CURRENT_BINARY_DIR}/stonelens.ico")
set(manifest "${CMAKE_CURRENT_LIST_DIR}/stonelens.manifest")

foreach(pixels 16 24 32 48 64 256)
  list(APPEND draw_pictures COMMAND rsvg-convert -w ${pixels} -h ${pixels} -o ${pixels}.png "${svg}")
endforeach()
add_custom_command(OUTPUT "${icon}" DEPENDS "${svg}" VERBATIM ${draw_pictures}
  COMMAND icotool --create -o "${icon}" 16.png 24.png 32.png 48.png 64.png --raw=256.png)
add_custom_target(stonelens_icon DEPENDS "${icon}")

function(windows_program program description)
  set(resources "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
  configure_file(windows/resources.rc.in "${resources}" @ONLY)
  target_sources(${program} PRIVATE "${resources}")
  set_source_files_properties("${resources}" TARGET_DIRECTORY ${program} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
  add_dependencies(${program} stonelens_icon)
  install(TARGETS ${program} RUNTIME DESTINATION bin)
endfunction()

windows_program(stonelens-cli "Stonelens command line")
windows_program(pbrain-stonelens "Stonelens engine")
if(STONELENS_GUI)
  windows_program(stonelens Stonelens)
  set_target_properties(stonelens PROPERTIES WIN32_EXECUTABLE ON)
endif()

function(install_license file name)
  file(REAL_PATH "${file}" file)
  install(FILES "${file}" DESTINATION ${docs}/third_party RENAME ${name}.txt)
endfunction()

foreach(name expat fmtlib freetype glfw3 imgui libpng1.6 lz4 sqlite3 uchardet zlib)
  install_license("${STONELENS_SOURCES}/${name}/debian/copyright" ${name})
endforeach()
# The last three have GCC's libraries, the MinGW runtime with winpthreads, and the installer.
foreach(name libcli11-dev libexpected-dev nlohmann-json3-dev python3-glad
             gcc-mingw-w64-base mingw-w64-common nsis-common)
  install_license(/usr/share/doc/${name}/copyright ${name})
endforeach()
# The notices only point to these.
foreach(name Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2.1 MPL-1.1)
  install_license(/usr/share/common-licenses/${name} ${name})
endforeach()
