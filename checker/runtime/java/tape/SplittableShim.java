package stress.runtime.tape;

import java.util.SplittableRandom;

/** Stands in for SplittableRandom. */
@SuppressWarnings("serial")
public final class SplittableShim extends RandomShim {
  public SplittableShim() {
    this(Tape.ENTROPY.nextLong());
  }

  public SplittableShim(long seed) {
    this(new SplittableRandom(seed));
  }

  private SplittableShim(SplittableRandom source) {
    super(source);
  }

  public SplittableShim split() {
    return new SplittableShim(((SplittableRandom) source).split());
  }
}
