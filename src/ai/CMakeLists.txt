stonelens_layer(ai USES stonelens::solver)
