find_package(GTest CONFIG REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

function(stress_tests name)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE stress_warnings GTest::gmock)
  target_compile_options(${name} PRIVATE -O0)  # they take longer to compile than to run
  gtest_discover_tests(${name} DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

# x_test.cpp lies beside x.
file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/checker/*_test.cpp")
stress_take(unit_sources "format/|code/|statement/|guess/" input_sources)
stress_tests(unit_tests)
stress_add_unit(unit_tests input_tests SOURCES ${input_sources})
stress_add_unit(unit_tests other_tests SOURCES ${unit_sources} ${CMAKE_CURRENT_SOURCE_DIR}/unit/main.cpp)
target_link_libraries(unit_tests PRIVATE stress_driver)
target_include_directories(unit_tests PRIVATE .)

# These know only what a user knows: the command line and the files.
file(GLOB_RECURSE end_to_end_sources CONFIGURE_DEPENDS *_test.cpp)
list(APPEND end_to_end_sources ${CMAKE_CURRENT_SOURCE_DIR}/sandbox.cpp)
stress_tests(end_to_end_tests)
stress_add_unit(end_to_end_tests end_to_end_tests SOURCES ${end_to_end_sources})
target_link_libraries(end_to_end_tests PRIVATE GTest::gmock_main nlohmann_json::nlohmann_json)
target_include_directories(end_to_end_tests PRIVATE .)
add_dependencies(end_to_end_tests stress man_page)
target_compile_definitions(end_to_end_tests PRIVATE
  STRESS_BUILD="${PROJECT_BINARY_DIR}"
  STRESS_BINARY="$<TARGET_FILE:stress>"
  STRESS_REPOSITORY="${PROJECT_SOURCE_DIR}"
  STRESS_CACHES="${CMAKE_CURRENT_BINARY_DIR}/caches")
