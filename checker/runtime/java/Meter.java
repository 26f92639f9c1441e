package stress.runtime;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Estimates what each case costs. Asking the kernel is slow, so it is done once a clock tick at most. */
final class Meter {
  private static final long TICK_MICROSECONDS = 10_000;

  private final long overheadKilobytes;
  private long started = now();
  private long sampled = started;
  private long cpuWhenSampled = processCpu();

  long cpuMicroseconds;
  long peakKilobytes;

  Meter(long overheadKilobytes) throws IOException {
    this.overheadKilobytes = overheadKilobytes;
  }

  void start() {
    // Earlier cases' garbage must not pass for this one's memory.
    if (heapInUse() > Runtime.getRuntime().maxMemory() / 4) System.gc();
    started = now();
  }

  void stop() throws IOException {
    long stopped = now();
    cpuMicroseconds = stopped - started;
    peakKilobytes = heapInUse() / 1024;
    if (stopped - sampled < TICK_MICROSECONDS) return;
    long cpu = processCpu();
    if (cpuMicroseconds >= TICK_MICROSECONDS) {
      cpuMicroseconds = cpu - cpuWhenSampled;
      peakKilobytes = Math.max(peakKilobytes, residentPeak() - overheadKilobytes); // deep stacks show here
    }
    sampled = stopped;
    cpuWhenSampled = cpu;
  }

  private static long now() {
    return System.nanoTime() / 1000;
  }

  private static long heapInUse() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  private static long processCpu() throws IOException {
    String stat = read("/proc/self/stat");
    String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ");
    return (Long.parseLong(fields[11]) + Long.parseLong(fields[12])) * TICK_MICROSECONDS; // user, system
  }

  private static long residentPeak() throws IOException {
    String status = read("/proc/self/status");
    int label = status.indexOf("VmHWM:");
    if (label < 0) return 0;
    return Long.parseLong(status.substring(label + "VmHWM:".length(), status.indexOf("kB", label)).trim());
  }

  private static String read(String path) throws IOException {
    try (InputStream in = new FileInputStream(path)) {
      return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
    }
  }
}
