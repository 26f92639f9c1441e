# Most of a file's compile time goes into library headers and into templates that other files use too. Sources
# that are compiled as one unit share that work, for the compiler and for clang-tidy alike. Names that are private
# to a file must therefore differ within its unit.

# stress_add_unit(<target> <name> SOURCES <absolute path>... [OPTIONS <compile option>...])
# Units are linked in the order of these calls.
function(stress_add_unit target name)
  cmake_parse_arguments(PARSE_ARGV 2 unit "" "" "SOURCES;OPTIONS")
  if(STRESS_UNITY)
    list(TRANSFORM unit_SOURCES REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE lines)
    list(JOIN lines "" text)
    set(unit_SOURCES "${CMAKE_CURRENT_BINARY_DIR}/unity_${name}.cxx")
    file(CONFIGURE OUTPUT "${unit_SOURCES}" CONTENT "@text@" @ONLY)
  endif()
  target_sources(${target} PRIVATE ${unit_SOURCES})
  set_property(SOURCE ${unit_SOURCES} APPEND PROPERTY COMPILE_OPTIONS ${unit_OPTIONS})
endfunction()

# stress_take(<list> <regex> <result>) moves the paths that match, below checker/, out of the list.
function(stress_take list regex result)
  set(taken ${${list}})
  list(FILTER taken INCLUDE REGEX "/checker/(${regex})")
  list(REMOVE_ITEM ${list} ${taken})
  set(${list} ${${list}} PARENT_SCOPE)
  set(${result} ${taken} PARENT_SCOPE)
endfunction()
