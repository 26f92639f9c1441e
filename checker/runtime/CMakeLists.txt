# These objects are linked into users' programs, so they take none of the driver's flags or libraries.
set(CMAKE_CXX_FLAGS "")
set(CMAKE_SHARED_LINKER_FLAGS "")
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(CMAKE_CXX_FLAGS_${build_type} "")

function(stress_runtime name type)
  add_library(${name} ${type} ${ARGN})
  target_include_directories(${name} PRIVATE ..)
  target_link_libraries(${name} PRIVATE stress_warnings)
  target_compile_options(${name} PRIVATE
    -O2 -fPIC -fvisibility=hidden -fno-builtin -fno-exceptions -fno-rtti -fno-stack-protector)
  set_target_properties(${name} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
endfunction()

stress_runtime(stress_server STATIC server.cpp fork_server.cpp resume_server.cpp first_contact.cpp system_call.cpp)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_sources(stress_server PRIVATE rewind_server.cpp batch_run.cpp memory_snapshot.cpp system_call_filter.cpp)
endif()

stress_runtime(stress_rust STATIC rust_start.cpp)

stress_runtime(stress_resume_library SHARED first_contact.cpp system_call.cpp)
target_link_options(stress_resume_library PRIVATE LINKER:--as-needed)

stress_runtime(stress_tape_library SHARED java_tape.cpp tape_hooks.cpp system_call.cpp)
target_link_options(stress_tape_library PRIVATE LINKER:--as-needed)

stress_runtime(stress_tape STATIC tape_hooks.cpp native_tape.cpp system_call.cpp)
target_compile_options(stress_tape PRIVATE -fno-omit-frame-pointer -fno-optimize-sibling-calls)

stress_runtime(stress_formats STATIC windows_formats.cpp)

stress_runtime(stress_tracer STATIC tracer.cpp system_call.cpp)

stress_runtime(stress_switch STATIC edit_switch.cpp system_call.cpp)

stress_runtime(stress_backwards STATIC backwards/chooser.cpp backwards/pattern.cpp backwards/reads.cpp)
target_compile_options(stress_backwards PRIVATE -fbuiltin)
