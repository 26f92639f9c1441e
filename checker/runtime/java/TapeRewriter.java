package stress.runtime;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Copies a generator's classes from one folder to another, pointing them at the tape's stand-ins. */
final class TapeRewriter {
  private static final String RANDOM = "java/util/Random";
  private static final String SHIMS = "stress/runtime/tape/";
  private static final String STATICS = SHIMS + "Statics";
  private static final String MISSING =
      "java/security/SecureRandom\\.(?!<init>|next|ints|longs|doubles|setSeed:.J|getInstanceStrong).*"
          + "|java/util/SplittableRandom\\.split(s|:\\(L).*";

  private static final Rewriter REWRITER =
      new Rewriter(
          Map.of(
              "java/lang/System.nanoTime:()J", STATICS,
              "java/lang/System.currentTimeMillis:()J", STATICS,
              "java/time/Instant.now:()Ljava/time/Instant;", STATICS,
              "java/lang/Math.random:()D", STATICS,
              "java/lang/StrictMath.random:()D", STATICS,
              "java/util/Collections.shuffle:(Ljava/util/List;)V", STATICS,
              "java/util/Collections.shuffle:(Ljava/util/List;Ljava/util/Random;)V", STATICS,
              "java/util/Collections.shuffle:(Ljava/util/List;Ljava/util/random/RandomGenerator;)V", STATICS),
          Map.of(
              "java/util/concurrent/ThreadLocalRandom", SHIMS + "UnseededShim",
              "java/security/SecureRandom", SHIMS + "UnseededShim",
              "java/util/SplittableRandom", SHIMS + "SplittableShim"));

  private TapeRewriter() {}

  public static void main(String[] arguments) throws IOException {
    copy(Path.of(arguments[0]), Path.of(arguments[1]));
  }

  private static void copy(Path from, Path to) throws IOException {
    if (Files.isDirectory(from)) {
      Files.createDirectories(to);
      for (String name : from.toFile().list()) copy(from.resolve(name), to.resolve(name));
    } else if (from.toString().endsWith(".class")) {
      ClassFile file = new ClassFile(Files.readAllBytes(from));
      checkSupported(file);
      // Random is in the types of JDK methods, so it keeps its name. A subclass keeps its own algorithm.
      if (!file.superclass().equals(RANDOM)) file.constructInstead(RANDOM, SHIMS + "RandomShim");
      REWRITER.rewrite(file);
      Files.write(to, file.toBytes());
    }
  }

  // Better to run without the tape than to fail on a method that a stand-in lacks.
  private static void checkSupported(ClassFile file) throws IOException {
    for (ClassFile.Constant constant : file.constants()) {
      if (!constant.isMember()) continue;
      String member = file.ownerOf(constant) + "." + file.signatureOf(constant);
      if (member.matches(MISSING)) throw new IOException("unsupported: " + member);
    }
  }
}
