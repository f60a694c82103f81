stonelens_layer(rules USES stonelens::base)
stonelens_batch(stonelens_rules)
