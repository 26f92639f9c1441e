# The driver's libraries: the public ones are those that its headers and tests name. With STRESS_PORTABLE each is
# a static archive or, where Debian has none, headers alone.
if(STRESS_PORTABLE)
  set(Boost_USE_STATIC_LIBS ON)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()

find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem program_options)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_library(stress_public_libraries INTERFACE)
target_link_libraries(stress_public_libraries INTERFACE nlohmann_json::nlohmann_json Threads::Threads)
add_library(stress_private_libraries INTERFACE)
target_link_libraries(stress_private_libraries INTERFACE Boost::filesystem Boost::program_options)

# stress_use(<header> [<library>...]) finds a library by its files.
function(stress_use header)
  string(MAKE_C_IDENTIFIER ${header} name)
  find_path(STRESS_FOLDER_OF_${name} ${header} REQUIRED)
  target_include_directories(stress_private_libraries SYSTEM INTERFACE ${STRESS_FOLDER_OF_${name}})
  foreach(library IN LISTS ARGN)
    find_library(STRESS_LIBRARY_${library} ${library} REQUIRED)
    target_link_libraries(stress_private_libraries INTERFACE ${STRESS_LIBRARY_${library}})
  endforeach()
endfunction()

stress_use(gmpxx.h gmp)
stress_use(xxhash.h xxhash)
stress_use(minizip/unzip.h minizip z)
stress_use(pugixml.hpp pugixml)
stress_use(yaml-cpp/yaml.h yaml-cpp)

if(STRESS_PORTABLE)
  stress_use(toml++/toml.h)
  target_link_libraries(stress_public_libraries INTERFACE fmt::fmt-header-only)
  target_link_options(stress_public_libraries INTERFACE -static)
else()
  find_package(tomlplusplus REQUIRED)
  target_link_libraries(stress_private_libraries INTERFACE tomlplusplus::tomlplusplus)
  target_link_libraries(stress_public_libraries INTERFACE fmt::fmt)
  # A Boost from outside the system, such as conda's, needs the newer libstdc++ that lies beside it.
  get_target_property(boost_library Boost::program_options LOCATION)
  cmake_path(GET boost_library PARENT_PATH boost_folder)
  target_link_directories(stress_public_libraries INTERFACE ${boost_folder})
endif()
