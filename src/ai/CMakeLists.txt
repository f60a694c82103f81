stonelens_layer(ai USES stonelens::engine stonelens::solver)
