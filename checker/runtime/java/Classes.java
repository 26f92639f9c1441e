package stress.runtime;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/** A program's classes. Each is read and prepared once, when it is first needed. */
final class Classes {
  private static final String OWN_PACKAGE = "stress.runtime.";

  private static final Rewriter REWRITER =
      new Rewriter(
          Map.of(
              "java/lang/System.exit:(I)V", "stress/runtime/Case",
              "java/lang/IO.readln:()Ljava/lang/String;", "stress/runtime/Streams",
              "java/lang/IO.readln:(Ljava/lang/String;)Ljava/lang/String;", "stress/runtime/Streams",
              "java/io/FileDescriptor.in:Ljava/io/FileDescriptor;", "stress/runtime/Streams",
              "java/io/FileDescriptor.out:Ljava/io/FileDescriptor;", "stress/runtime/Streams"),
          Map.of("java/lang/Runtime", "stress/runtime/RuntimeShim"));

  private final String folder;
  private final Map<String, byte[]> prepared = new HashMap<>(); // null for a class that is not the program's

  Classes(String folder) {
    this.folder = folder;
  }

  /** The class as it was compiled, or null if it is not the program's. */
  ClassFile read(String internalName) throws IOException {
    File file = new File(folder, internalName + ".class");
    if (!file.isFile()) return null;
    try (InputStream in = new FileInputStream(file)) {
      return new ClassFile(in.readAllBytes());
    }
  }

  /** A loader in which the program starts afresh, and sees only itself, the JDK and the stand-ins. */
  ClassLoader newLoader() {
    return new ClassLoader("app", ClassLoader.getPlatformClassLoader()) {
      @Override
      protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = bytesOf(name);
        if (bytes == null) {
          ClassLoader home = name.startsWith(OWN_PACKAGE) ? Classes.class.getClassLoader() : getParent();
          return Class.forName(name, false, home);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
      }
    };
  }

  private synchronized byte[] bytesOf(String name) {
    if (!prepared.containsKey(name)) {
      try {
        ClassFile file = read(name.replace('.', '/'));
        if (file != null) {
          Policy.check(file, this);
          REWRITER.rewrite(file);
        }
        prepared.put(name, file == null ? null : file.toBytes());
      } catch (IOException unsupported) {
        Server.giveUp();
      }
    }
    return prepared.get(name);
  }
}
