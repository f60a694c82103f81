stonelens_layer(platform USES stonelens::ui HIDES stonelens::print glfw stonelens::glad Fontconfig::Fontconfig)
