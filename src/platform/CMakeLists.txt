stonelens_layer(platform USES stonelens::ui HIDES glfw stonelens::glad stonelens::stb Fontconfig::Fontconfig)
