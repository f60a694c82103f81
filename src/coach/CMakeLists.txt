stonelens_layer(coach USES stonelens::explain stonelens::protocol stonelens::study)
stonelens_batch(stonelens_coach)
