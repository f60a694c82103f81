stonelens_layer(print USES stonelens::coach stonelens::os stonelens::study HIDES ZLIB::ZLIB)
if(STONELENS_STB_INCLUDE_DIR)
  target_include_directories(stonelens_print SYSTEM PRIVATE "${STONELENS_STB_INCLUDE_DIR}")
  set_source_files_properties(raster/font_shelf.cpp PROPERTIES
    COMPILE_DEFINITIONS STONELENS_READS_FONTS)
endif()
stonelens_batch(stonelens_print)
