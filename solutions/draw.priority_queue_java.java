// Idea: put the cards and the plays in two min-heaps. Serve the plays in ascending order, dropping the cards
// that are too small, then print the answers in the original order.
//
// Complexity: O(M log M) time and O(M) memory.
//
// WRONG. The mistaken belief: the order of the plays does not matter. The same cards are used in any order,
// but an earlier play has first pick. Holding 3 and 4 against the plays 2 and 1, the answers are 3 and 4;
// this program serves the 1 first and prints 4 and 3.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.PriorityQueue;

public class Main {
  private static final class Play implements Comparable<Play> {
    final int value;
    final int turn;

    Play(int value, int turn) {
      this.value = value;
      this.turn = turn;
    }

    @Override
    public int compareTo(Play other) {
      return value != other.value ? Integer.compare(value, other.value) : Integer.compare(turn, other.turn);
    }
  }

  private static int nextInt(StreamTokenizer input) throws IOException {
    input.nextToken();
    return (int) input.nval;
  }

  public static void main(String[] args) throws IOException {
    StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    nextInt(input); // N is not needed.
    int m = nextInt(input);
    int k = nextInt(input);
    PriorityQueue<Integer> cards = new PriorityQueue<>(m);
    for (int i = 0; i < m; i++) {
      cards.add(nextInt(input));
    }
    PriorityQueue<Play> plays = new PriorityQueue<>(k);
    for (int turn = 0; turn < k; turn++) {
      plays.add(new Play(nextInt(input), turn));
    }

    int[] answers = new int[k];
    while (!plays.isEmpty()) {
      Play play = plays.remove();
      while (cards.element() <= play.value) {
        cards.remove();
      }
      answers[play.turn] = cards.remove();
    }
    StringBuilder output = new StringBuilder();
    for (int answer : answers) {
      output.append(answer).append('\n');
    }
    System.out.print(output);
  }
}
