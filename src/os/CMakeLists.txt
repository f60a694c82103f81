stonelens_layer(os USES stonelens::base)
add_dependencies(stonelens_os languages)
if(WIN32)
  # MinGW's errno.h lacks it. The number is the one that Winsock has for it.
  target_compile_definitions(stonelens_os PRIVATE EDQUOT=10069)
  # std::codecvt<wchar_t, char>::do_in, which windows/utf8_paths.cpp replaces.
  set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
  set_source_files_properties(windows/utf8_paths.cpp PROPERTIES COMPILE_DEFINITIONS STONELENS_WIDEN="__wrap_${widen}")
  target_link_options(stonelens_os INTERFACE "LINKER:--wrap=${widen},--undefined=__wrap_${widen}")
  # std::condition_variable::wait, for windows/lost_wakeups.cpp.
  set(wait _ZNSt18condition_variable4waitERSt11unique_lockISt5mutexE)
  set_source_files_properties(windows/lost_wakeups.cpp PROPERTIES COMPILE_DEFINITIONS STONELENS_WAIT="__wrap_${wait}")
  target_link_options(stonelens_os INTERFACE "LINKER:--wrap=${wait},--wrap=pthread_cond_wait,--undefined=__wrap_${wait}")
endif()
