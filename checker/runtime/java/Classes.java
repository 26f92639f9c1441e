package stress.runtime;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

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

  private final File place;
  private final JarFile jar; // null if the place is a folder
  private final Map<String, byte[]> prepared = new HashMap<>(); // null for a class that is not the program's

  Classes(String folderOrJar) throws IOException {
    place = new File(folderOrJar);
    jar = place.isFile() ? new JarFile(place, false) : null;
  }

  boolean isKotlin() {
    return jar != null;
  }

  String mainClassOfJar() throws IOException {
    return jar.getManifest().getMainAttributes().getValue("Main-Class");
  }

  /** The class as it was compiled, or null if it is not the program's. */
  ClassFile read(String internalName) throws IOException {
    byte[] bytes = contentOf(internalName + ".class");
    return bytes == null ? null : new ClassFile(bytes);
  }

  /** Whether any class could start a thread, or reach the one that it runs on. */
  boolean mentionsThreads() throws IOException {
    List<String> files = new ArrayList<>();
    if (jar == null) {
      list("", files);
    } else {
      for (JarEntry entry : Collections.list(jar.entries())) files.add(entry.getName());
    }
    for (String file : files) {
      byte[] bytes = file.endsWith(".class") ? contentOf(file) : null;
      String text = bytes == null ? "" : new String(bytes, StandardCharsets.ISO_8859_1);
      if (text.contains("Thread") || text.contains("java/util/concurrent/")) return true;
    }
    return false;
  }

  /** A loader in which the program starts afresh, and sees only itself, its libraries and the stand-ins. */
  ClassLoader newLoader() {
    return new ClassLoader("app", ClassLoader.getPlatformClassLoader()) {
      @Override
      protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = bytesOf(name);
        if (bytes == null) {
          ClassLoader home = isShared(name) ? Classes.class.getClassLoader() : getParent();
          return Class.forName(name, false, home);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
      }
    };
  }

  private boolean isShared(String name) {
    return name.startsWith(OWN_PACKAGE) || isKotlin() && Kotlin.isShared(name.replace('.', '/'));
  }

  private void list(String folder, List<String> files) {
    for (File entry : new File(place, folder).listFiles()) {
      if (entry.isDirectory()) list(folder + entry.getName() + "/", files);
      files.add(folder + entry.getName());
    }
  }

  // Null unless the file is the program's.
  private byte[] contentOf(String name) throws IOException {
    File file = new File(place, name);
    if (jar == null ? !file.isFile() : Kotlin.isShared(name) || jar.getEntry(name) == null) return null;
    try (InputStream in = jar == null ? new FileInputStream(file) : jar.getInputStream(jar.getEntry(name))) {
      return in.readAllBytes();
    }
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
