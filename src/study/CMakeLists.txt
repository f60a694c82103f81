stonelens_layer(study USES stonelens::rules)
