stonelens_layer(coach USES stonelens::explain stonelens::protocol stonelens::study)
