package stress.runtime.tape;

import java.util.Iterator;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The tape, as tape.so offers it; see java_tape.cpp. Nothing in this package keeps state between cases. */
final class Tape {
  static final int BOUNDED = 0, RAW = 1, SWAP = 3;

  private static final int SITE_DEPTH = 3;
  private static final int DRAWS_WITH_SITES = 10_000; // a stack walk takes microseconds; later draws share 0
  private static final boolean ATTACHED = load();

  /** The source of every generator that was given no seed. */
  static final RandomGenerator ENTROPY =
      new RandomGenerator() {
        @Override
        public long nextLong() {
          return ATTACHED ? nextEntropy() : ThreadLocalRandom.current().nextLong();
        }
      };

  /** Hashes where the user's code, and its nearest callers, are now. */
  private static final class Site implements Function<Stream<StackWalker.StackFrame>, Integer> {
    @Override
    public Integer apply(Stream<StackWalker.StackFrame> stack) {
      int site = 0;
      Iterator<StackWalker.StackFrame> frames = stack.iterator();
      for (int depth = 0; depth < SITE_DEPTH && frames.hasNext(); ) {
        StackWalker.StackFrame frame = frames.next();
        String owner = frame.getClassName();
        if (owner.startsWith("stress.") || owner.startsWith("java.") || owner.startsWith("jdk.")) continue;
        site = (site + owner.hashCode() + 31 * frame.getMethodName().hashCode()) * 1_000_003;
        site += frame.getByteCodeIndex();
        depth++;
      }
      return site;
    }
  }

  private Tape() {}

  /** Passes a number in 0..max, both unsigned, through the tape. */
  static long draw(long natural, long max, int kind) {
    return draw(natural, max, kind, site());
  }

  static synchronized long draw(long natural, long max, int kind, int site) {
    return ATTACHED ? drawAt(natural, max, kind, site) : natural;
  }

  static int site() {
    long position = ATTACHED ? recordingAt() : -1;
    return position >= 0 && position < DRAWS_WITH_SITES ? StackWalker.getInstance().walk(new Site()) : 0;
  }

  /** Unsigned. */
  static long nanoseconds() {
    return ATTACHED ? nextNanoseconds() : System.nanoTime();
  }

  private static boolean load() {
    if (System.getenv("STRESS_TAPE_V1") == null) return false;
    System.load(System.getProperty("stress.tape"));
    return attach();
  }

  private static native boolean attach();

  private static native long recordingAt();

  private static native long drawAt(long natural, long max, int kind, int site);

  private static native long nextEntropy();

  private static native long nextNanoseconds();
}
