stonelens_layer(print USES stonelens::coach stonelens::os stonelens::study
  HIDES Fontconfig::Fontconfig Freetype::Freetype PNG::PNG)
stonelens_batch(stonelens_print)
