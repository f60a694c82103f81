stonelens_layer(explain USES stonelens::ai)
stonelens_batch(stonelens_explain)
