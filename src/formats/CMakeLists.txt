stonelens_layer(formats USES stonelens::study
  HIDES EXPAT::EXPAT Iconv::Iconv PkgConfig::uchardet ZLIB::ZLIB)
stonelens_batch(stonelens_formats)
