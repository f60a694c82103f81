stonelens_layer(coach USES stonelens::explain stonelens::study)
