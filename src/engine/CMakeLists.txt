stonelens_layer(engine USES stonelens::rules HIDES Threads::Threads)

# Unoptimized, the network would slow every search tenfold. MinGW spills AVX registers to a stack
# that it has not aligned.
set_source_files_properties(network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "-O2;$<$<BOOL:${MINGW}>:-Wa$<COMMA>-muse-unaligned-vector-move>")
