# What travels inside the executable: a name in the runtime folder, then a file or a library target.
set(stress_embedded_files
  server.a stress_server

  # Python

  # Java
  java/Case.java java/Case.java
  java/ClassFile.java java/ClassFile.java
  java/Classes.java java/Classes.java
  java/Meter.java java/Meter.java
  java/Policy.java java/Policy.java
  java/Rewriter.java java/Rewriter.java
  java/RuntimeShim.java java/RuntimeShim.java
  java/Server.java java/Server.java
  java/Streams.java java/Streams.java

)
