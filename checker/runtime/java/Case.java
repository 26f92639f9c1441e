package stress.runtime;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.Locale;

/** One run of the program, from main to what would be the end of its JVM. */
public final class Case {
  static final boolean HAS_SWITCH = Boolean.getBoolean(Switch.PROPERTY);

  private static final int POLL_MILLISECONDS = 10;
  private static final int POLLS_AFTER_EXIT = 20;
  private static final Locale LOCALE = Locale.getDefault();

  private static final ThreadGroup THREADS =
      new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
          // It shows only on stderr, which nobody reads here. Of an edit, it is enough to know that it fails.
          if (HAS_SWITCH) {
            current.end(1);
          } else if (!(thrown instanceof Exit)) {
            Server.giveUp();
          }
        }
      };

  /** Unwinds a thread that called exit. */
  private static final class Exit extends Error {
    private static final long serialVersionUID = 1;

    Exit() {
      super(null, null, false, false);
    }
  }

  private static volatile Case current;

  private final Streams streams = new Streams();
  private volatile boolean ended;
  private volatile int status;

  private Case() throws IOException {}

  /** Stands in for System.exit. The program's finally blocks still run, but can no longer be heard. */
  public static void exit(int status) {
    current.end(status);
    throw new Exit();
  }

  /** Returns the exit status. A program that is not threaded borrows the caller's thread, which is faster. */
  static int run(Classes program, String mainClass, String[] arguments, boolean threaded)
      throws IOException, InterruptedException {
    Case run = new Case();
    current = run;
    Locale.setDefault(LOCALE);
    Thread.setDefaultUncaughtExceptionHandler(null);
    if (threaded) {
      run.callMainInNewThread(program.newLoader(), mainClass, arguments);
    } else {
      run.callMain(program.newLoader(), mainClass, arguments);
    }
    run.end(0);
    if (new File(".").list().length > 0) throw new IOException("the program left files behind");
    return run.status & 0xff;
  }

  private void callMain(ClassLoader loader, String mainClass, String[] arguments) {
    try {
      Launcher.callMain(Class.forName(mainClass, true, loader), arguments);
    } catch (InvocationTargetException | Error uncaught) {
      end(1);
    } catch (ReflectiveOperationException | RuntimeException noOrdinaryMain) {
      Server.giveUp();
    }
  }

  // A new thread has no thread-local values, can be joined, and has a stack of the size that -Xss gives.
  private void callMainInNewThread(ClassLoader loader, String mainClass, String[] arguments)
      throws IOException, InterruptedException {
    Thread main =
        new Thread(THREADS, "main") {
          @Override
          public void run() {
            callMain(loader, mainClass, arguments);
          }
        };
    main.start();
    awaitThreads(main);
  }

  private void awaitThreads(Thread main) throws IOException, InterruptedException {
    int polls = 0;
    for (Thread thread = main; thread != null; thread = nextThread()) {
      thread.join(POLL_MILLISECONDS);
      if (ended && thread.isAlive() && ++polls > POLLS_AFTER_EXIT) {
        throw new IOException("a thread outlived the program");
      }
    }
  }

  // A thread that a JVM would wait for, or null when none at all is left.
  private static Thread nextThread() throws IOException {
    Thread[] threads = new Thread[16];
    int count = THREADS.enumerate(threads);
    for (int i = 0; i < count; i++) {
      if (!threads[i].isDaemon()) return threads[i];
    }
    if (count > 0) throw new IOException("a daemon thread outlived the program");
    return null;
  }

  // Only the first call counts.
  private synchronized void end(int exitStatus) {
    if (ended) return;
    status = exitStatus;
    ended = true;
    try {
      streams.close();
    } catch (IOException | Error doubt) {
      Server.giveUp();
    }
  }
}
