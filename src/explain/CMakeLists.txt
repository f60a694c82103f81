stonelens_layer(explain USES stonelens::ai)
