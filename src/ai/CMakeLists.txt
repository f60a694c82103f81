stonelens_layer(ai USES stonelens::rules)
