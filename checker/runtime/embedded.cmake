# What travels inside the executable: a name in the runtime folder, then a file or a library target.
set(stress_embedded_files
  server.a stress_server

  # Python
  python/stress_script.py runtime/python/stress_script.py
  python/stress_server.py runtime/python/stress_server.py

  # Java

)
