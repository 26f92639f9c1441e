package stress.runtime;

/** Stands in for java.lang.Runtime. */
public final class RuntimeShim {
  private static final RuntimeShim INSTANCE = new RuntimeShim();

  private RuntimeShim() {}

  public static RuntimeShim getRuntime() {
    return INSTANCE;
  }

  public void exit(int status) {
    Case.exit(status);
  }

  public void halt(int status) {
    Case.exit(status);
  }

  public void gc() {
    System.gc();
  }

  public long totalMemory() {
    return Runtime.getRuntime().totalMemory();
  }

  public long freeMemory() {
    return Runtime.getRuntime().freeMemory();
  }

  public long maxMemory() {
    return Runtime.getRuntime().maxMemory();
  }

  public int availableProcessors() {
    return Runtime.getRuntime().availableProcessors();
  }
}
