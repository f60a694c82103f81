stonelens_layer(ui USES stonelens::app stonelens::imgui)
