add_executable(drawing_benchmark EXCLUDE_FROM_ALL main.cpp)
target_compile_definitions(drawing_benchmark PRIVATE _GLIBCXX_ASSERTIONS)  # as in the driver
target_link_libraries(drawing_benchmark PRIVATE stress_driver)
set_target_properties(drawing_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
