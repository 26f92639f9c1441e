include(../cmake/Embed.cmake)
include(../cmake/Libraries.cmake)

add_subdirectory(runtime)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/checker/(runtime/|templates/|main\\.cpp)|_test\\.cpp$")
stress_take(sources "os/http_listener|compile/" tools)  # the listener is mostly Boost.Beast
stress_take(sources "util/|os/|engine/|judge/|shrink/|search/" cases)
stress_take(sources "format/" format)
stress_take(sources "code/|statement/|guess/" readers)

# What runs once a command and not once a case is optimized lightly, which takes 60% of the time. It comes last,
# since the linker keeps the first copy of a template.
# At that level GCC 12 takes an empty std::optional for uninitialized.
set(lightly $<$<CONFIG:Release>:-Og> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
add_library(stress_driver OBJECT)
stress_add_unit(stress_driver cases SOURCES ${cases})
stress_add_unit(stress_driver format SOURCES ${format})
stress_add_unit(stress_driver readers SOURCES ${readers} OPTIONS ${lightly})
stress_add_unit(stress_driver commands SOURCES ${sources} OPTIONS ${lightly})
stress_add_unit(stress_driver tools SOURCES ${tools} OPTIONS ${lightly})
target_include_directories(stress_driver PUBLIC .)
target_compile_definitions(stress_driver PRIVATE _GLIBCXX_ASSERTIONS)  # better to stop than to misjudge
target_compile_definitions(stress_driver PRIVATE STRESS_VERSION="${PROJECT_VERSION}")
target_link_libraries(stress_driver PUBLIC stress_warnings stress_public_libraries PRIVATE stress_private_libraries)
include(runtime/embedded.cmake)
stress_embed(stress_driver ${stress_embedded_files})

add_executable(stress main.cpp)
target_link_libraries(stress PRIVATE stress_driver)
set_target_properties(stress PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
