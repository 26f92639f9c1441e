package stress.runtime;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Runs a program again and again in one JVM; see protocol.hpp. Its arguments are the folder of classes and
 * the main class, or else a Kotlin jar and an empty word; then the kilobytes that a JVM is granted above the
 * memory limit.
 *
 * <p>This package avoids lambdas, which would slow every start.
 */
final class Server {
  private static final int LARGEST_REQUEST = 4096;
  private static final long UNSUPPORTED = -1;
  private static final long WHOLE_FILE = -1;

  private static OutputStream replies;

  private Server() {}

  public static void main(String[] arguments) {
    try (InputStream requests = new FileInputStream("/proc/self/fd/100")) {
      replies = new FileOutputStream("/proc/self/fd/101");
      serve(requests, arguments[0], arguments[1], new Meter(Long.parseLong(arguments[2])));
    } catch (Throwable doubt) {
      giveUp();
    }
  }

  /** Leaves the program to fresh JVMs. */
  static void giveUp() {
    try {
      reply(UNSUPPORTED, 0, 0, 0);
    } catch (IOException driverIsGone) {
      // Nobody is left to tell.
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private static void serve(InputStream requests, String place, String mainClass, Meter meter)
      throws IOException, InterruptedException {
    Classes program = new Classes(place);
    if (mainClass.isEmpty()) mainClass = program.mainClassOfJar();
    boolean threaded = program.mentionsThreads();
    byte[] request = new byte[LARGEST_REQUEST];
    reply(0, 0, 0, 0);
    for (int size; (size = requests.read(request)) > 0; ) {
      String[] words =
          new String(request, Integer.BYTES, size - Integer.BYTES, StandardCharsets.UTF_8).split("\0", -1);
      if (Case.HAS_SWITCH) Switch.choose(words);
      meter.start();
      int status = Case.run(program, mainClass, Arrays.copyOf(words, words.length - 1), threaded);
      meter.stop();
      reply(status << 8, meter.cpuMicroseconds, meter.peakKilobytes, WHOLE_FILE);
    }
  }

  private static void reply(long... fields) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(fields.length * Long.BYTES).order(ByteOrder.nativeOrder());
    for (long field : fields) bytes.putLong(field);
    replies.write(bytes.array());
  }
}
