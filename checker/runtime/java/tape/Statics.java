package stress.runtime.tape;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.ListIterator;
import java.util.Random;
import java.util.random.RandomGenerator;

/** Stand-ins for the JDK's static methods that read a clock or draw. */
public final class Statics {
  private static final Random UNSEEDED = new RandomShim();

  private Statics() {}

  public static long nanoTime() {
    return Tape.nanoseconds();
  }

  public static long currentTimeMillis() {
    return Long.divideUnsigned(Tape.nanoseconds(), 1_000_000);
  }

  public static Instant now() {
    return Instant.EPOCH.plusNanos(Tape.nanoseconds() & Long.MAX_VALUE);
  }

  public static double random() {
    return UNSEEDED.nextDouble();
  }

  public static <T> void shuffle(List<T> list) {
    shuffle(list, UNSEEDED);
  }

  public static <T> void shuffle(List<T> list, Random random) {
    shuffle(list, (RandomGenerator) random);
  }

  public static <T> void shuffle(List<T> list, RandomGenerator random) {
    int[] places = placesOfSteps(list.size(), random instanceof RandomShim shim ? shim.source : random);
    List<T> copy = new ArrayList<>(list);
    int site = Tape.site();
    for (int i = 1; i < places.length; i++) {
      Collections.swap(copy, i, i - (int) Tape.draw(i - places[i], i, Tape.SWAP, site));
    }
    ListIterator<T> cursor = list.listIterator();
    for (T element : copy) {
      cursor.next();
      cursor.set(element);
    }
  }

  // Shuffles as Collections.shuffle is specified to, then finds the tape's steps that give the same order.
  private static int[] placesOfSteps(int size, RandomGenerator source) {
    int[] order = new int[size], places = new int[size];
    for (int i = 0; i < size; i++) order[i] = i;
    for (int i = size - 1; i > 0; i--) {
      int j = source.nextInt(i + 1), moved = order[j];
      order[j] = order[i];
      order[i] = moved;
    }
    for (int i = 0; i < size; i++) places[order[i]] = i;
    for (int i = size - 1; i > 0; i--) { // undoing the later steps shows where step i put element i
      order[places[i]] = order[i];
      places[order[i]] = places[i];
    }
    return places;
  }
}
