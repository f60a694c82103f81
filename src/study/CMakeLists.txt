stonelens_layer(study USES stonelens::rules)
stonelens_batch(stonelens_study)
