# stress_embed(<target> <name> <file or library target> ...) compiles files into <target>, where
# compile/embedded.hpp lists them.
function(stress_embed target)
  set(assembly "")
  set(rows "")
  set(index 0)
  while(ARGN)
    list(POP_FRONT ARGN name source)
    if(TARGET ${source})
      add_dependencies(${target} ${source})
      set(path "$<TARGET_FILE:${source}>")
    else()
      set(path "${CMAKE_CURRENT_SOURCE_DIR}/${source}")
    endif()
    list(APPEND paths "${path}")
    set(label "stress_embedded_${index}")
    string(APPEND assembly
      "asm(R\"asm(.pushsection .rodata\n${label}: .incbin \"${path}\"\n${label}_end: .popsection)asm\");\n"
      "extern \"C\" __attribute__((visibility(\"hidden\"))) const char ${label}[], ${label}_end[];\n")
    string(APPEND rows "{\"${name}\", {${label}, ${label}_end}},\n")
    math(EXPR index "${index} + 1")
  endwhile()
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
  file(GENERATE OUTPUT "${output}.in" CONTENT "#include \"compile/embedded.hpp\"\n${assembly}
std::vector<stress::EmbeddedFile> stress::embedded_files() { return {\n${rows}}; }\n")
  add_custom_command(OUTPUT "${output}" DEPENDS "${output}.in" ${paths}
    COMMAND ${CMAKE_COMMAND} -E copy "${output}.in" "${output}")
  target_sources(${target} PRIVATE "${output}")
endfunction()
