stonelens_layer(os USES stonelens::base)
