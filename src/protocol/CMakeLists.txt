stonelens_layer(protocol USES stonelens::engine stonelens::os Threads::Threads)
stonelens_batch(stonelens_protocol)
