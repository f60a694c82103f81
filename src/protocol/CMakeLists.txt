stonelens_layer(protocol USES stonelens::ai stonelens::os Threads::Threads)
stonelens_batch(stonelens_protocol)
