stonelens_layer(solver USES stonelens::rules)
