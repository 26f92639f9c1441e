package stress.runtime;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.Charset;

/** One case's standard streams. They have descriptors of their own, so the program may close them. */
public final class Streams {
  /** Stand-ins for the fields of FileDescriptor. */
  public static FileDescriptor in, out;

  private static final Charset ENCODING =
      Charset.forName(System.getProperty("stdout.encoding", Charset.defaultCharset().name()));

  private static final class Buffer extends BufferedOutputStream {
    Buffer(FileOutputStream file) {
      super(file, 128);
    }

    boolean isEmpty() {
      return count == 0;
    }
  }

  private static FileDescriptor err;
  private static PrintStream errors; // it has no offset, so it serves until a case closes it
  private static BufferedReader lines; // made by the first readln of a case

  private final FileInputStream input = new FileInputStream("/proc/self/fd/0");
  private final FileOutputStream output = new FileOutputStream("/proc/self/fd/1");
  private final Buffer buffer = new Buffer(output);

  Streams() throws IOException {
    in = input.getFD();
    out = output.getFD();
    lines = null;
    if (err == null || !err.valid()) {
      FileOutputStream stream = new FileOutputStream("/proc/self/fd/2");
      err = stream.getFD();
      errors = new PrintStream(stream, true, ENCODING);
    }
    System.setIn(new BufferedInputStream(input));
    System.setOut(new PrintStream(buffer, true, ENCODING));
    System.setErr(errors);
  }

  /** Stands in for IO.readln, whose reader would outlive the case. */
  public static String readln() {
    try {
      return lines().readLine();
    } catch (IOException failure) {
      throw new IOError(failure);
    }
  }

  public static String readln(String prompt) {
    System.out.print(prompt);
    System.out.flush();
    return readln();
  }

  private static synchronized BufferedReader lines() {
    if (lines == null) {
      Charset encoding =
          Charset.forName(System.getProperty("stdin.encoding", Charset.defaultCharset().name()));
      lines = new BufferedReader(new InputStreamReader(System.in, encoding));
    }
    return lines;
  }

  /** Makes the output final. */
  void close() throws IOException {
    // How many of these bytes a JVM would lose depends on its version.
    if (!buffer.isEmpty()) throw new IOException("System.out was not flushed");
    output.close();
    input.close();
  }
}
