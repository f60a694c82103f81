stonelens_layer(rules USES stonelens::base)
