stonelens_layer(formats USES stonelens::study
  HIDES stonelens::os EXPAT::EXPAT Iconv::Iconv PkgConfig::uchardet ZLIB::ZLIB
        nlohmann_json::nlohmann_json)
stonelens_batch(stonelens_formats)
