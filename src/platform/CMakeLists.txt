stonelens_layer(platform USES stonelens::ui HIDES glfw stonelens::glad)
