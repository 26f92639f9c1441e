# What travels inside the executable: a name in the runtime folder, then a file or a library target.
set(stress_embedded_files
  server.a stress_server
  rust.a stress_rust
  switch.a stress_switch
  tracer.a stress_tracer
  formats.a stress_formats
  tape.a stress_tape
  resume.so stress_resume_library
  tape.so stress_tape_library
  shadow/random runtime/shadow/random
  shadow/bits/stl_algo.h runtime/shadow/bits/stl_algo.h
  shadow/bits/uniform_int_dist.h runtime/shadow/bits/uniform_int_dist.h
  include/stress/hooks.h runtime/include/stress/hooks.h

  # A validator run backwards
  backwards.a stress_backwards
  backwards/reads.h runtime/backwards/reads.h
  backwards/testlib.h runtime/backwards/testlib.h

  # The generator library
  include/stress/gen.hpp runtime/include/stress/gen.hpp
  include/stress/gen_graphs.hpp runtime/include/stress/gen_graphs.hpp
  include/stress/gen_print.hpp runtime/include/stress/gen_print.hpp
  include/stress/gen_random.hpp runtime/include/stress/gen_random.hpp
  include/stress/gen_sequences.hpp runtime/include/stress/gen_sequences.hpp

  # Python
  python/stress_clocks.py runtime/python/stress_clocks.py
  python/stress_debug.py runtime/python/stress_debug.py
  python/stress_edited.py runtime/python/stress_edited.py
  python/stress_expressions.py runtime/python/stress_expressions.py
  python/stress_generator.py runtime/python/stress_generator.py
  python/stress_imports.py runtime/python/stress_imports.py
  python/stress_in_place.py runtime/python/stress_in_place.py
  python/stress_instrument.py runtime/python/stress_instrument.py
  python/stress_preload.py runtime/python/stress_preload.py
  python/stress_protocol.py runtime/python/stress_protocol.py
  python/stress_random.py runtime/python/stress_random.py
  python/stress_resume.py runtime/python/stress_resume.py
  python/stress_script.py runtime/python/stress_script.py
  python/stress_server.py runtime/python/stress_server.py
  python/stress_shortcut.py runtime/python/stress_shortcut.py
  python/stress_surroundings.py runtime/python/stress_surroundings.py
  python/stress_tape.py runtime/python/stress_tape.py
  python/stress_traced.py runtime/python/stress_traced.py

  # Java
  java/Case.java runtime/java/Case.java
  java/ClassFile.java runtime/java/ClassFile.java
  java/Classes.java runtime/java/Classes.java
  java/Kotlin.java runtime/java/Kotlin.java
  java/Launcher.java runtime/java/Launcher.java
  java/Meter.java runtime/java/Meter.java
  java/Policy.java runtime/java/Policy.java
  java/Rewriter.java runtime/java/Rewriter.java
  java/RuntimeShim.java runtime/java/RuntimeShim.java
  java/Server.java runtime/java/Server.java
  java/Streams.java runtime/java/Streams.java
  java/Switch.java runtime/java/Switch.java
  java/TapeRewriter.java runtime/java/TapeRewriter.java
  java/tape/RandomShim.java runtime/java/tape/RandomShim.java
  java/tape/SplittableShim.java runtime/java/tape/SplittableShim.java
  java/tape/Statics.java runtime/java/tape/Statics.java
  java/tape/Tape.java runtime/java/tape/Tape.java
  java/tape/UnseededShim.java runtime/java/tape/UnseededShim.java

  # JavaScript
  node/guard.cjs runtime/node/guard.cjs
  node/modules.cjs runtime/node/modules.cjs
  node/protocol.cjs runtime/node/protocol.cjs
  node/run.cjs runtime/node/run.cjs
  node/server.cjs runtime/node/server.cjs

  # A Python grader
  grader/write_loader.py runtime/grader/write_loader.py

  # What `stress init` writes
  templates/sum.c templates/sum.c
  templates/sum.cpp templates/sum.cpp
  templates/sum.cs templates/sum.cs
  templates/sum.go templates/sum.go
  templates/sum.java templates/sum.java
  templates/sum.js templates/sum.js
  templates/sum.kt templates/sum.kt
  templates/sum.py templates/sum.py
  templates/sum.rb templates/sum.rb
  templates/sum.rs templates/sum.rs
)
