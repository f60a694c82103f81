stonelens_layer(base USES fmt::fmt tl::expected)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS STONELENS_VERSION="${PROJECT_VERSION}")
stonelens_batch(stonelens_base)
