package stress.runtime;

import java.util.regex.Pattern;

/** What cases may share of Kotlin's library, which is too large to load for each. Names are internal. */
final class Kotlin {
  // These match the start of "owner.name:type". Left out are timers, reflection and stack traces.
  private static final Pattern ALLOWED =
      Pattern.compile(
          "kotlin/((collections|collections/unsigned|collections/builders|comparisons|enums|internal|io|jdk7"
              + "|coroutines|coroutines/intrinsics|coroutines/jvm/internal|jvm|jvm/functions|jvm/internal"
              + "|math|properties|random|ranges|reflect|sequences|system|text|time)/)?[\\w$]+\\."
              + "(?!stackTraceToString|printStackTrace|createTemp)"
              + "|kotlin/concurrent/ThreadsKt\\.");

  private Kotlin() {}

  /** readLine keeps a decoder and buffers, so its classes are loaded anew, like the program's own. */
  static boolean isShared(String name) {
    return name.startsWith("kotlin/")
        && !name.startsWith("kotlin/io/ConsoleKt")
        && !name.startsWith("kotlin/io/LineReader");
  }

  static boolean allows(String member) {
    return ALLOWED.matcher(member).lookingAt();
  }
}
