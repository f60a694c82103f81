stonelens_layer(store USES stonelens::protocol stonelens::solver
  HIDES stonelens::formats stonelens::os PkgConfig::lz4 SQLite::SQLite3)
stonelens_batch(stonelens_store)
