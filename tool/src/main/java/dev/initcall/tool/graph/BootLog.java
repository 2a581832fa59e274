package dev.initcall.tool.graph;

import dev.initcall.tool.graph.Timeline.Call;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Picks the lines of {@code initcall_debug} out of a log, whatever stands before and between. */
public final class BootLog {
  private static final Pattern STAMP = Pattern.compile("\\[\\h*+(\\d{1,10})[.,](\\d{1,9})]");
  private static final Pattern LEVEL = Pattern.compile("entering initcall level:\\h++(\\S++)");

  /** A function has an offset after its name, unless the kernel knows only its address. */
  private static final String FUNCTION =
      "(?<name>0x\\p{XDigit}++|[^\\s+]{1,1000}+(?=\\+0x))\\S*+(?<module>\\h\\[[^]\\s]++])?+\\h++";

  /** Linux's lines for suspend and PCI fixups look alike, but have a device before or after. */
  private static final Pattern CALLING =
      Pattern.compile(
          "(?<!\\p{XDigit}\\.\\d: )\\bcalling\\h++"
              + FUNCTION
              + "@\\h++(?<thread>\\d++)(?!,|\\h++for\\h)");

  private static final Pattern RETURNED =
      Pattern.compile(
          "initcall\\h++"
              + FUNCTION
              + "returned\\h++(?<code>-?\\d{1,10})\\h++after\\h++(?<time>\\d{1,12})\\h++(?<unit>[um])secs");

  /** A terminal's control sequence, as it is or as a system log spells it. */
  private static final Pattern COLOUR = Pattern.compile("(?:\\e|#033)\\[[0-?]*+[ -/]*+[@-~]");

  /** Several processors log a little out of order. A larger step back means another boot. */
  private static final long LARGEST_STEP_BACK = 10_000;

  private final List<Call> calls = new ArrayList<>();
  private final List<Timeline.Level> levels = new ArrayList<>();
  private final Map<String, Deque<Call>> running = new LinkedHashMap<>();

  /** Whether the last line of the trace had a timestamp. */
  private boolean isStamped;

  private long now;

  /** What is added to the timestamps of a later boot, so that it follows the earlier ones. */
  private long offset;

  private BootLog() {}

  /** Reads a log. If it has no timestamps, each call starts where the previous one ended. */
  public static Timeline read(Stream<String> lines) {
    BootLog log = new BootLog();
    lines.forEach(line -> log.readLine(COLOUR.matcher(line).replaceAll("")));
    for (Deque<Call> unfinished : log.running.values()) {
      for (Call call : unfinished) {
        long duration = Math.max(0, log.now - call.start());
        log.calls.add(new Call(call.name(), call.thread(), call.start(), duration, null));
      }
    }
    log.calls.sort(Comparator.comparingLong(Call::start));
    return new Timeline(log.calls, log.levels);
  }

  private void readLine(String line) {
    Matcher calling = CALLING.matcher(line);
    Matcher returned = RETURNED.matcher(line);
    Matcher level = LEVEL.matcher(line);
    if (calling.find()) {
      readStamp(line.substring(0, calling.start()));
      Call begun = new Call(nameIn(calling), calling.group("thread"), now, 0, null);
      running.computeIfAbsent(begun.name(), name -> new ArrayDeque<>()).add(begun);
    } else if (returned.find()) {
      readStamp(line.substring(0, returned.start()));
      long unit = returned.group("unit").equals("m") ? 1000 : 1;
      int code = (int) Long.parseLong(returned.group("code"));
      finish(nameIn(returned), Long.parseLong(returned.group("time")) * unit, code);
    } else if (level.find()) {
      readStamp(line.substring(0, level.start()));
      levels.add(new Timeline.Level(level.group(1), now));
    }
  }

  private void finish(String name, long duration, int code) {
    Deque<Call> named = running.get(name);
    Call begun = named == null ? null : named.pollLast();
    // A ring buffer may have lost the first of the two lines.
    long start = begun != null ? begun.start() : isStamped ? Math.max(0, now - duration) : now;
    String thread = begun == null ? "?" : begun.thread();
    calls.add(new Call(name, thread, start, duration, code));
    if (!isStamped) {
      now = Math.max(now, start + duration);
    }
  }

  /** Takes the timestamp nearest to the message, since a logger may put its own in front. */
  private void readStamp(String before) {
    MatchResult stamp = STAMP.matcher(before).results().reduce((first, last) -> last).orElse(null);
    isStamped = stamp != null;
    if (stamp != null) {
      long micros = micros(stamp);
      if (micros + offset < now - LARGEST_STEP_BACK) {
        offset = now - micros;
      }
      now = micros + offset;
    }
  }

  private static String nameIn(Matcher line) {
    return line.group("name") + Objects.requireNonNullElse(line.group("module"), "");
  }

  private static long micros(MatchResult stamp) {
    return Long.parseLong(stamp.group(1)) * 1_000_000
        + Long.parseLong((stamp.group(2) + "00000").substring(0, 6));
  }
}
