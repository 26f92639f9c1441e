package stress.runtime.tape;

/** Stands in for ThreadLocalRandom and SecureRandom, whose output no seed decides. */
@SuppressWarnings("serial")
public class UnseededShim extends RandomShim {
  public UnseededShim() {}

  public UnseededShim(byte[] seed) {}

  public static UnseededShim current() {
    return new UnseededShim();
  }

  public static UnseededShim getInstanceStrong() {
    return new UnseededShim();
  }
}
