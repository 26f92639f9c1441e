package stress.runtime.tape;

import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Stands in for java.util.Random. A real generator makes each decision, which then goes through the tape. */
@SuppressWarnings("serial")
public class RandomShim extends Random {
  private static final long DOUBLE_STEPS = 1L << 53, FLOAT_STEPS = 1L << 24;

  RandomGenerator source;

  public RandomShim() {
    this(Tape.ENTROPY);
  }

  public RandomShim(long seed) {
    this(new Random(seed));
  }

  RandomShim(RandomGenerator source) {
    super(0);
    this.source = source;
  }

  @Override
  public void setSeed(long seed) {
    source = new Random(seed);
  }

  @Override
  public int nextInt() {
    return (int) Tape.draw(Integer.toUnsignedLong(source.nextInt()), 0xffffffffL, Tape.RAW);
  }

  @Override
  public int nextInt(int bound) {
    return (int) between(source.nextInt(bound), 0, bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    return (int) between(source.nextInt(origin, bound), origin, bound);
  }

  @Override
  public long nextLong() {
    return Tape.draw(source.nextLong(), -1, Tape.RAW);
  }

  @Override
  public long nextLong(long bound) {
    return between(source.nextLong(bound), 0, bound);
  }

  @Override
  public long nextLong(long origin, long bound) {
    return between(source.nextLong(origin, bound), origin, bound);
  }

  @Override
  public boolean nextBoolean() {
    return between(source.nextBoolean() ? 1 : 0, 0, 2) == 1;
  }

  @Override
  public double nextDouble() {
    return between((long) (source.nextDouble() * DOUBLE_STEPS), 0, DOUBLE_STEPS) / (double) DOUBLE_STEPS;
  }

  @Override
  public float nextFloat() {
    return between((long) (source.nextFloat() * FLOAT_STEPS), 0, FLOAT_STEPS) / (float) FLOAT_STEPS;
  }

  @Override
  public double nextGaussian() {
    return source.nextGaussian();
  }

  @Override
  public void nextBytes(byte[] bytes) {
    source.nextBytes(bytes);
    for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) between(bytes[i] & 0xff, 0, 256);
  }

  @Override
  public IntStream ints(int origin, int bound) {
    return ints(Long.MAX_VALUE, origin, bound);
  }

  @Override
  public IntStream ints(long size, int origin, int bound) {
    source.ints(size, origin, bound); // checks the arguments
    return LongStream.range(0, size).mapToInt(i -> nextInt(origin, bound));
  }

  @Override
  public LongStream longs(long origin, long bound) {
    return longs(Long.MAX_VALUE, origin, bound);
  }

  @Override
  public LongStream longs(long size, long origin, long bound) {
    source.longs(size, origin, bound); // checks the arguments
    return LongStream.range(0, size).map(i -> nextLong(origin, bound));
  }

  private static long between(long natural, long origin, long bound) {
    return origin + Tape.draw(natural - origin, bound - origin - 1, Tape.BOUNDED);
  }
}
