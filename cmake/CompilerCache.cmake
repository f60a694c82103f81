# With -DCMAKE_CXX_COMPILER_LAUNCHER=ccache, paths are made relative to the checkout, so that every
# clone and worktree shares one cache.

if(CMAKE_CXX_COMPILER_LAUNCHER MATCHES "^[^;]*ccache$" AND CMAKE_HOST_UNIX)
  list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}")
endif()
