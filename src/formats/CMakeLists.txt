stonelens_layer(formats USES stonelens::study
  HIDES stonelens::os EXPAT::EXPAT Iconv::Iconv PkgConfig::uchardet ZLIB::ZLIB)
stonelens_batch(stonelens_formats)
