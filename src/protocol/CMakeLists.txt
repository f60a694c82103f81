stonelens_layer(protocol USES stonelens::engine stonelens::os Threads::Threads)
