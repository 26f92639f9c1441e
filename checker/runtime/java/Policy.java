package stress.runtime;

import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;

/** Refuses a class that could leave a trace in the JVM, or tell a warm one from a fresh one. */
final class Policy {
  private static final Set<String> PACKAGES =
      Set.of(
          "java/awt/geom", "java/io", "java/lang", "java/lang/runtime", "java/math", "java/nio",
          "java/nio/channels", "java/nio/charset", "java/nio/file", "java/text", "java/time",
          "java/time/format", "java/time/temporal", "java/util", "java/util/concurrent",
          "java/util/concurrent/atomic", "java/util/concurrent/locks", "java/util/function",
          "java/util/random", "java/util/regex", "java/util/stream", "stress/runtime/tape");

  // Both patterns match the start of "owner.name:type". ALLOWED wins over REFUSED, and that over PACKAGES.
  private static final Pattern ALLOWED =
      anyOf(
          "(java/awt/Point|stress/runtime/Switch)\\.",
          "java/lang/invoke/(LambdaMetafactory|StringConcatFactory)\\.",
          "java/lang/reflect/Array\\.",
          "java/lang/Class\\.(desiredAssertionStatus|get(Simple)?Name|getComponentType|is\\w+|cast):",
          "java/lang/Runtime\\.(getRuntime|exit|halt|gc|(total|free|max)Memory|availableProcessors):",
          "java/lang/System\\.(in|out|err|setIn|setOut|exit|gc|arraycopy|nanoTime|currentTimeMillis):",
          "java/lang/System\\.(lineSeparator|identityHashCode|getProperty|getSecurityManager):",
          "java/lang/System\\.getenv:\\(L");
  private static final Pattern REFUSED =
      anyOf(
          "java/lang/(Class|ClassLoader|Module\\w*|Package|Process\\w*|Runtime|SecurityManager)[.$]",
          "java/lang/(StackWalker|System|ThreadGroup)[.$]",
          "java/lang/String\\.intern:",
          "java/lang/Thread\\.(getId|threadId|getName|toString|getThreadGroup|getAll|\\w+Loader|of|startV)",
          "java/io/(IO\\.|Object(In|Out)put\\w+\\.|File\\.deleteOnExit|FileDescriptor\\.err)",
          "java/nio/(ByteBuffer\\.allocateDirect|file/FileSystems\\.new)",
          "java/nio/channels/Asynchronous",
          "java/util/stream/(StreamSupport|Gatherers)\\.",
          "java/util/(ResourceBundle|ServiceLoader|Timer\\.|\\w*TimeZone\\.setDefault)",
          "java/util/concurrent/(Completable|Counted|ForkJoin|Recursive|Submission|Structured)",
          "java/util/concurrent/Executors\\.new(Virtual|WorkStealing)",
          "java/util/concurrent/ConcurrentHashMap\\.(forEach|reduce|search)\\w*:\\(J",
          "[^.]*\\.(parallel|getStackTrace|printStackTrace:\\(L)");

  private Policy() {}

  static void check(ClassFile file, Classes program) throws IOException {
    // Closing a case's output would call such a class's own close().
    refuseIf(file.superclass().equals("java/io/FileOutputStream"), "a subclass of FileOutputStream");
    for (ClassFile.Constant constant : file.constants()) {
      if (constant.isMember()) {
        checkMember(libraryAncestor(file.ownerOf(constant), program), file.signatureOf(constant), program);
      } else if (constant.tag == ClassFile.STRING) {
        String text = file.textOf(constant);
        refuseIf(text.startsWith("/dev/") && !text.equals("/dev/stdin") || text.startsWith("/proc/"), text);
      } else if (constant.tag == ClassFile.TEXT) {
        refuseIf(constant.text.equals("finalize"), "a finalizer, which would run in a later case");
      }
    }
  }

  private static void checkMember(String owner, String signature, Classes program) throws IOException {
    String member = owner + "." + signature;
    if (owner.startsWith("[") || ALLOWED.matcher(member).lookingAt()) return;
    String home = owner.substring(0, Math.max(owner.lastIndexOf('/'), 0));
    boolean known = PACKAGES.contains(home) || program.isKotlin() && Kotlin.allows(member);
    refuseIf(!known || REFUSED.matcher(member).lookingAt(), member);
  }

  // A member of the program's own class may be inherited from the JDK.
  private static String libraryAncestor(String name, Classes program) throws IOException {
    ClassFile own = program.read(name);
    return own == null ? name : libraryAncestor(own.superclass(), program);
  }

  private static void refuseIf(boolean refused, String what) throws IOException {
    if (refused) throw new IOException("unsupported: " + what);
  }

  private static Pattern anyOf(String... patterns) {
    return Pattern.compile(String.join("|", patterns));
  }
}
