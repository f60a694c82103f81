stonelens_layer(ai USES stonelens::engine stonelens::solver)
stonelens_batch(stonelens_ai)
