# stress_unite(<target>) compiles each folder of the target's sources as one unit. Most of a file's time goes
# into the standard headers, so this is several times quicker, for the compiler and for clang-tidy alike. Names
# that are private to a file must therefore differ within its folder.
function(stress_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${STRESS_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
  endforeach()
endfunction()
