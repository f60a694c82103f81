stonelens_layer(engine USES stonelens::rules HIDES Threads::Threads)
