stonelens_layer(engine USES stonelens::rules)
