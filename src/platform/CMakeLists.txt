stonelens_layer(platform USES stonelens::ui HIDES stonelens::print glfw stonelens::glad stonelens::stb Fontconfig::Fontconfig)
