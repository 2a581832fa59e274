package dev.initcall.internal.boot;

import dev.initcall.internal.format.Sections;
import dev.initcall.internal.link.Entry;

/** Prints the lines of {@code initcall_debug} as Linux does, for {@code scripts/bootgraph.pl}. */
final class Trace {
  // All traces share one start time, so that a module's lines continue those of the boot.
  private static final long START = System.nanoTime();

  void entering(Entry first) {
    print("entering initcall level: " + Sections.levelName(first.row().section()));
  }

  void calling(Entry initcall) {
    print("calling  " + symbol(initcall.name()) + "+0x0/0x0 @ " + Thread.currentThread().getId());
  }

  void returned(Entry initcall, int code, long nanos) {
    String outcome = " returned " + code + " after " + nanos / 1000 + " usecs";
    print("initcall " + symbol(initcall.name()) + "+0x0/0x0" + outcome);
  }

  /**
   * Returns the name in plain ASCII and without {@code $}, since {@code bootgraph.pl} reads nothing
   * else.
   */
  static String symbol(String name) {
    StringBuilder symbol = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char letter = name.charAt(i);
      if (letter > 'z') {
        symbol.append("_u").append(Integer.toHexString(letter));
      } else {
        symbol.append(letter == '$' ? '_' : letter);
      }
    }
    return symbol.toString();
  }

  // Synchronized, so that the timestamps of several threads never run backwards.
  private synchronized void print(String text) {
    long micros = (System.nanoTime() - START) / 1000;
    String seconds = Long.toString(micros / 1_000_000);
    String fraction = Long.toString(1_000_000 + micros % 1_000_000).substring(1);
    String padding = " ".repeat(Math.max(0, 5 - seconds.length()));
    System.err.println("[" + padding + seconds + "." + fraction + "] " + text);
  }
}
