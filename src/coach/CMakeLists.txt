stonelens_layer(coach USES stonelens::explain stonelens::print_core stonelens::protocol stonelens::study)
stonelens_batch(stonelens_coach)
