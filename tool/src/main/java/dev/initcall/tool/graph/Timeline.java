package dev.initcall.tool.graph;

import dev.initcall.annotations.Errno;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The calls of a boot and the starts of its levels. Times are in microseconds. */
public record Timeline(List<Call> calls, List<Level> levels) {
  /**
   * One call.
   *
   * @param code null if it never returned; it then lasts to the last line of the trace
   */
  public record Call(
      String name, String thread, long start, long duration, @Nullable Integer code) {
    long end() {
      return start + duration;
    }

    boolean declined() {
      return code != null && code == Errno.ENODEV;
    }

    boolean failed() {
      return code != null && code != 0 && !declined();
    }

    String outcome() {
      return code == null
          ? "never returned"
          : failed() ? "failed with " + code : declined() ? "declined" : "";
    }
  }

  /** The start of a level. */
  public record Level(String name, long start) {}

  long start() {
    return calls.stream().mapToLong(Call::start).min().orElse(0);
  }

  long length() {
    return Math.max(1, calls.stream().mapToLong(Call::end).max().orElse(0) - start());
  }

  List<String> threads() {
    return calls.stream().map(Call::thread).distinct().toList();
  }

  /** Returns the calls that failed or never returned. */
  List<Call> troubled() {
    return calls.stream().filter(call -> call.failed() || call.code() == null).toList();
  }

  public String summary() {
    long failed = calls.stream().filter(Call::failed).count();
    long hung = troubled().size() - failed;
    return count(calls.size(), "call")
        + " on "
        + count(threads().size(), "thread")
        + " in "
        + time(length())
        + (failed == 0 ? "" : ", " + failed + " failed")
        + (hung == 0 ? "" : ", " + hung + " never returned");
  }

  static String time(long micros) {
    if (micros < 1000) {
      return micros + " us";
    }
    boolean isLong = micros >= 1_000_000;
    return String.format(Locale.ROOT, isLong ? "%.2f s" : "%.1f ms", micros / (isLong ? 1e6 : 1e3));
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
