# How everything is compiled for a browser, the libraries too.

# SIMD makes the engine as fast as the native one. libc++ still counts std::stop_token as an experiment.
add_compile_options(-msimd128 $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
# Sizes have 32 bits there, and small 64-bit numbers index tables.
target_compile_options(stonelens_options INTERFACE -Wno-shorten-64-to-32)

# WebAssembly's own exceptions cannot be combined with fibers, and the other kind sends every call
# that might throw through JavaScript. So only the layers that catch pay for it; an exception passes
# through the others without running their destructors.
function(tune_layers)
  foreach(layer base os formats app)
    target_compile_options(stonelens_${layer} PRIVATE -fexceptions)
  endforeach()
  # The page must load quickly, and these do not search.
  foreach(layer explain formats print_core protocol store app ui)
    target_compile_options(stonelens_${layer} PRIVATE -Os)
  endforeach()
endfunction()
cmake_language(DEFER CALL tune_layers)
