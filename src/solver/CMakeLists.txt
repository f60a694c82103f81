stonelens_layer(solver USES stonelens::rules HIDES stonelens::engine)
stonelens_batch(stonelens_solver)
