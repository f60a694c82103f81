stonelens_layer(solver USES stonelens::rules HIDES stonelens::engine)
