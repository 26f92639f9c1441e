include("${CMAKE_CURRENT_LIST_DIR}/stressTargets.cmake")

# stress_add_test(<name> [WORKING_DIRECTORY <folder>] [<argument>...])
# Registers `stress run <argument>...` with CTest. It runs in the current source folder by default.
function(stress_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" WORKING_DIRECTORY "")
  if(NOT test_WORKING_DIRECTORY)
    set(test_WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  endif()
  add_test(NAME ${name} COMMAND stress::stress run ${test_UNPARSED_ARGUMENTS}
    WORKING_DIRECTORY "${test_WORKING_DIRECTORY}")
endfunction()
