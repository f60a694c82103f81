stonelens_layer(ui USES stonelens::app stonelens::imgui)
stonelens_batch(stonelens_ui)
