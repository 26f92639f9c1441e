package stress.runtime;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.StringTokenizer;

/** What ../edit_switch.cpp is to C, for a Java program that holds many edits. */
public final class Switch {
  /** The property that is set for such a program. */
  static final String PROPERTY = "stress.switch";

  private static final int STEPS_BETWEEN_CHECKS = 20_000;
  private static final int MILLISECONDS_BETWEEN_SAMPLES = 4;
  private static final Error OUT_OF_TIME = new Error("out of time");

  public static int variant;

  private static final BitSet LOGGED = new BitSet();
  private static long[] choices;
  private static int stepsLeft;
  private static long nanosecondsLeft;
  private static Thread checked;
  private static long checkedAt;
  private static OutputStream log;
  private static boolean isSampled;
  private static volatile int current = -1;

  // The program's static fields may come here before its main has the arguments.
  static {
    try (InputStream in = new FileInputStream("/proc/self/cmdline")) {
      String[] words = new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\0", -1);
      choose(Arrays.copyOfRange(words, words.length - 4, words.length - 1));
    } catch (IOException unreadable) {
      throw new Error(unreadable);
    }
  }

  private Switch() {}

  static void choose(String[] arguments) throws IOException {
    StringTokenizer numbers = new StringTokenizer(arguments[0]);
    choices = new long[numbers.countTokens()];
    for (int i = 0; i < choices.length; i++) choices[i] = Long.parseLong(numbers.nextToken());
    long microseconds = Long.parseLong(arguments[1]);
    nanosecondsLeft = microseconds > 0 ? 1000 * microseconds : Long.MAX_VALUE;
    stepsLeft = STEPS_BETWEEN_CHECKS;
    checked = null;
    if (log != null) log.close();
    log = arguments[2].isEmpty() ? null : new FileOutputStream(arguments[2], true);
    LOGGED.clear();
    isSampled = log != null && microseconds == 0;
    if (isSampled) startSampling();
  }

  public static int at(long site, int statement) {
    if (--stepsLeft < 0) checkTime();
    if (isSampled) {
      current = statement;
    } else if (log != null && !LOGGED.get(statement)) {
      LOGGED.set(statement);
      write(statement);
    }
    for (int i = 0; i < choices.length; i += 2) {
      if (choices[i] == site) return variant = (int) choices[i + 1];
    }
    return 0;
  }

  /** Makes a statement of an expression. */
  public static void ignore(Object value) {}

  public static void ignore(double value) {}

  // A step may be interpreted or compiled, so their number says little.
  private static void checkTime() {
    long now = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    if (checked == Thread.currentThread()) nanosecondsLeft -= now - checkedAt;
    if (nanosecondsLeft < 0) throw OUT_OF_TIME;
    checked = Thread.currentThread();
    checkedAt = now;
    stepsLeft = STEPS_BETWEEN_CHECKS;
  }

  private static void write(int statement) {
    try {
      log.write((statement + "\n").getBytes(StandardCharsets.UTF_8));
    } catch (IOException full) {
      throw new Error(full);
    }
  }

  private static void startSampling() {
    Thread sampler =
        new Thread() {
          @Override
          public void run() {
            try {
              for (; ; Thread.sleep(MILLISECONDS_BETWEEN_SAMPLES)) {
                if (current >= 0) write(current);
              }
            } catch (InterruptedException over) {
              // The program is ending.
            }
          }
        };
    sampler.setDaemon(true);
    sampler.start();
  }
}
