package dev.initcall.internal.message;

import java.util.Collection;
import java.util.SortedSet;
import java.util.TreeSet;

/** Suggests the name that was probably meant. */
public final class Spelling {
  private static final int LETTERS_COMPARED = 200;

  /** Each suggestion reads all candidates, so a long report gets only its first few. */
  private static final int MOST_SUGGESTIONS = 20;

  private final SortedSet<String> candidates;
  private int suggestions;

  public Spelling(Collection<String> candidates) {
    this.candidates = new TreeSet<>(candidates);
  }

  /** Returns a sentence that names the nearest candidate, to append to a message, or nothing. */
  public String suggestion(String name) {
    if (suggestions++ >= MOST_SUGGESTIONS) {
      return "";
    }
    String nearest = null;
    int least = Integer.MAX_VALUE;
    for (String candidate : candidates) {
      int distance = editDistance(clip(name), clip(candidate));
      if (distance < least) {
        least = distance;
        nearest = candidate;
      }
    }
    return nearest == null ? "" : ". The nearest name is \"" + nearest + "\"";
  }

  private static String clip(String name) {
    return name.substring(0, Math.min(name.length(), LETTERS_COMPARED));
  }

  private static int editDistance(String from, String to) {
    int[] costs = new int[to.length() + 1];
    for (int j = 0; j < costs.length; j++) {
      costs[j] = j;
    }
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = costs[0];
      costs[0] = i;
      for (int j = 1; j < costs.length; j++) {
        int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = costs[j];
        costs[j] = Math.min(replaced, Math.min(costs[j], costs[j - 1]) + 1);
      }
    }
    return costs[to.length()];
  }
}
