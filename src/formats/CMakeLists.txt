stonelens_layer(formats USES stonelens::study HIDES Iconv::Iconv PkgConfig::uchardet)
