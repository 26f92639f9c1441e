include(../cmake/Embed.cmake)

find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem program_options)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(Threads REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)
find_library(Z_LIBRARY z REQUIRED)  # a static minizip needs it

if(NOT TARGET yaml-cpp::yaml-cpp)  # its name before 0.8
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

add_subdirectory(runtime)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER sources EXCLUDE REGEX "/(runtime|templates)/[^/]*$|_test\\.cpp$")
stress_take(sources "os/http_listener|compile/" tools)  # the listener is mostly Boost.Beast
stress_take(sources "util/|os/|engine/|judge/|shrink/|search/" cases)
stress_take(sources "format/" format)
stress_take(sources "statement/|guess/" readers)

# What runs once a command and not once a case is optimized lightly, which takes 60% of the time. It comes last,
# since the linker keeps the first copy of a template.
set(lightly $<$<CONFIG:Release>:-Og>)
add_library(stress_driver OBJECT)
stress_add_unit(stress_driver cases SOURCES ${cases})
stress_add_unit(stress_driver format SOURCES ${format})
stress_add_unit(stress_driver readers SOURCES ${readers} OPTIONS ${lightly})
stress_add_unit(stress_driver commands SOURCES ${sources} OPTIONS ${lightly})
stress_add_unit(stress_driver tools SOURCES ${tools} OPTIONS ${lightly})
target_include_directories(stress_driver PUBLIC .)
target_compile_definitions(stress_driver PRIVATE _GLIBCXX_ASSERTIONS)  # better to stop than to misjudge
target_include_directories(stress_driver SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${MINIZIP_INCLUDE_DIR})
target_link_libraries(stress_driver
  PUBLIC stress_warnings fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE Boost::filesystem Boost::program_options pugixml::pugixml tomlplusplus::tomlplusplus
    yaml-cpp::yaml-cpp ${XXHASH_LIBRARY} ${MINIZIP_LIBRARY} ${Z_LIBRARY})
# A Boost from outside the system, such as conda's, needs the newer libstdc++ that lies beside it.
get_target_property(boost_library Boost::program_options LOCATION)
cmake_path(GET boost_library PARENT_PATH boost_folder)
target_link_directories(stress_driver PUBLIC ${boost_folder})
target_compile_definitions(stress_driver PRIVATE STRESS_VERSION="${PROJECT_VERSION}")
include(runtime/embedded.cmake)
stress_embed(stress_driver ${stress_embedded_files})

add_executable(stress main.cpp)
target_link_libraries(stress PRIVATE stress_driver)
set_target_properties(stress PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
