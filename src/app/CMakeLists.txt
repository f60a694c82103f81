stonelens_layer(app
  USES stonelens::coach stonelens::explain stonelens::formats stonelens::os stonelens::store
       Threads::Threads
  HIDES nlohmann_json::nlohmann_json)
stonelens_batch(stonelens_app)
