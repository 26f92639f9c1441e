find_package(fmt REQUIRED)

set(checker "${PROJECT_SOURCE_DIR}/checker")
file(GLOB shrinker CONFIGURE_DEPENDS "${checker}/shrink/*.cpp")
list(FILTER shrinker EXCLUDE REGEX "/text_[^/]*$|_test\\.cpp$")

add_executable(shrinking_benchmark EXCLUDE_FROM_ALL main.cpp challenges.cpp ${shrinker} "${checker}/util/hash.cpp")
target_include_directories(shrinking_benchmark PRIVATE "${checker}")
target_include_directories(shrinking_benchmark SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(shrinking_benchmark PRIVATE stress_warnings fmt::fmt ${XXHASH_LIBRARY})
set_target_properties(shrinking_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
