find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt REQUIRED)

set(checker "${PROJECT_SOURCE_DIR}/checker")
file(GLOB format CONFIGURE_DEPENDS "${checker}/format/*.cpp")
list(FILTER format EXCLUDE REGEX "_test\\.cpp$")

# Built as the driver is.
add_executable(drawing_benchmark EXCLUDE_FROM_ALL main.cpp ${format} "${checker}/util/text.cpp")
target_include_directories(drawing_benchmark PRIVATE "${checker}")
target_compile_definitions(drawing_benchmark PRIVATE _GLIBCXX_ASSERTIONS)
target_link_libraries(drawing_benchmark PRIVATE stress_warnings fmt::fmt Boost::headers)
stress_unite(drawing_benchmark)
set_target_properties(drawing_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
