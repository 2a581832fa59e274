package dev.initcall.internal.message;

import java.util.Collection;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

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
    return suggestions++ < MOST_SUGGESTIONS ? suggesting(nearest(name, LETTERS_COMPARED)) : "";
  }

  /** Returns the sentence that suggests this name, or nothing for null. */
  public static String suggesting(@Nullable String name) {
    return name == null ? "" : ". The nearest name is \"" + name + "\"";
  }

  /**
   * Returns the candidate of which the name is probably a misspelling, or null. A short name allows
   * fewer slips, and names that differ in their digits, such as usb2 and usb3, are both meant.
   */
  public @Nullable String nearMiss(String name) {
    String lastPart = name.replaceFirst("(?i)^(.*\\.|CONFIG_)", "");
    int mostEdits = Math.min(2, lastPart.length() / 3);
    String nearest = nearest(name, mostEdits);
    nearest = nearest != null ? nearest : nearest("CONFIG_" + name, 0);
    return nearest != null && nearest.replaceAll("\\D", "").equals(name.replaceAll("\\D", ""))
        ? nearest
        : null;
  }

  private @Nullable String nearest(String name, int mostEdits) {
    String typed = loosely(name);
    String nearest = null;
    int least = mostEdits + 1;
    for (String candidate : candidates) {
      String known = loosely(candidate);
      boolean mayBeNearer = Math.abs(typed.length() - known.length()) < least;
      int distance = mayBeNearer ? editDistance(typed, known) : least;
      if (distance < least) {
        least = distance;
        nearest = candidate;
      }
    }
    return nearest;
  }

  /** Returns the name as it is compared: in small letters, and with a dot for each {@code $}. */
  public static String loosely(String name) {
    String start = name.substring(0, Math.min(name.length(), LETTERS_COMPARED));
    return start.toLowerCase(Locale.ROOT).replace('$', '.');
  }

  /** Counts the letters to add, drop or replace. Two swapped neighbours count as one edit. */
  private static int editDistance(String from, String to) {
    int[][] costs = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        int cost = i + j;
        if (i > 0 && j > 0) {
          cost = costs[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
          cost = Math.min(cost, Math.min(costs[i - 1][j], costs[i][j - 1]) + 1);
        }
        if (from.regionMatches(i - 1, to, j - 2, 1) && from.regionMatches(i - 2, to, j - 1, 1)) {
          cost = Math.min(cost, costs[i - 2][j - 2] + 1);
        }
        costs[i][j] = cost;
      }
    }
    return costs[from.length()][to.length()];
  }
}
