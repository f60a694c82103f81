stonelens_layer(print_core USES stonelens::explain stonelens::os stonelens::study
  HIDES $<TARGET_NAME_IF_EXISTS:Fontconfig::Fontconfig> Freetype::Freetype PNG::PNG)
stonelens_batch(stonelens_print_core)

# For other programs, which also expect the two functions of coach/print_aliases.cpp from it.
add_library(stonelens_print INTERFACE)
add_library(stonelens::print ALIAS stonelens_print)
target_link_libraries(stonelens_print INTERFACE stonelens::coach)
