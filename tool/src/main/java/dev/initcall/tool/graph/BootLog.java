package dev.initcall.tool.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.graph.Timeline.Call;
import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Picks the lines of {@code initcall_debug} out of a log, whatever stands before and between. */
public final class BootLog {
  private static final int MAX_BYTES = 256 << 20;
  private static final String FUNCTION =
      "([^\\s+]{1,1000}+)(?:\\+0x\\p{XDigit}++/0x\\p{XDigit}++)?+(?:\\h++(\\[[^]\\s]++]))?+\\h++";
  private static final Pattern STAMP = Pattern.compile("\\[\\h*+(\\d{1,10})[.,](\\d{1,9})]");
  private static final Pattern LEVEL = Pattern.compile("entering initcall level:\\h++(\\S++)");

  // A comma follows the thread in the lines of suspend and resume, which are no initcalls.
  private static final Pattern CALLING =
      Pattern.compile("calling\\h++" + FUNCTION + "@\\h++(\\d++)(?!,)");
  private static final Pattern RETURNED =
      Pattern.compile(
          "initcall\\h++"
              + FUNCTION
              + "returned\\h++(-?\\d{1,10})\\h++after\\h++(\\d{1,12})\\h++([um])secs");

  /** Ends a PCI quirk, which begins just as an initcall does. */
  private static final Pattern QUIRK = Pattern.compile(": " + FUNCTION + "took \\d++ usecs");

  /** Lines of several processors may be a little out of order; further back is another boot. */
  private static final long LARGEST_STEP_BACK = 10_000;

  private final List<Call> calls = new ArrayList<>();
  private final List<Timeline.Level> levels = new ArrayList<>();
  private final Map<String, Deque<Call>> running = new LinkedHashMap<>();
  private long now;
  private long lastStamp;
  private long offset;

  private BootLog() {}

  /** Returns the text of a file, or of standard input for {@code -}. */
  public static String load(String log) throws BadInputException, IOException {
    if (!log.equals("-") && (!Files.exists(Path.of(log)) || Files.isDirectory(Path.of(log)))) {
      throw ToolMessage.NO_LOG.refusal(log);
    }
    try (InputStream in = log.equals("-") ? System.in : Files.newInputStream(Path.of(log))) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw ToolMessage.LOG_TOO_LARGE.refusal(log);
      }
      return new String(bytes, UTF_8);
    }
  }

  /** Without timestamps, each call starts when the last one that returned had ended. */
  public static Timeline read(String text) {
    BootLog log = new BootLog();
    text.lines().forEach(log::readLine);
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
    Matcher level = LEVEL.matcher(line);
    Matcher calling = CALLING.matcher(line);
    Matcher returned = RETURNED.matcher(line);
    Matcher quirk = QUIRK.matcher(line);
    if (calling.find()) {
      readStamp(line, true);
      Call begun = new Call(name(calling), calling.group(3), now, 0, null);
      running.computeIfAbsent(begun.name(), name -> new ArrayDeque<>()).add(begun);
    } else if (returned.find()) {
      finish(returned, readStamp(line, true));
    } else if (level.find()) {
      readStamp(line, true);
      levels.add(new Timeline.Level(level.group(1), now));
    } else if (quirk.find()) {
      takeRunning(name(quirk));
    } else {
      readStamp(line, false);
    }
  }

  private void finish(Matcher returned, boolean stamped) {
    long duration = Long.parseLong(returned.group(4)) * (returned.group(5).equals("m") ? 1000 : 1);
    Call begun = takeRunning(name(returned));
    // A ring buffer may have lost the first of the two lines.
    long start = begun != null ? begun.start() : stamped ? Math.max(0, now - duration) : now;
    int code = (int) Long.parseLong(returned.group(3));
    calls.add(
        new Call(name(returned), begun == null ? "?" : begun.thread(), start, duration, code));
    if (!stamped) {
      now = Math.max(now, start + duration);
    }
  }

  private @Nullable Call takeRunning(String name) {
    Deque<Call> named = running.get(name);
    return named == null ? null : named.pollLast();
  }

  /** Returns whether the line has a timestamp. Only those of the trace may turn the clock back. */
  private boolean readStamp(String line, boolean isOurs) {
    Matcher stamp = STAMP.matcher(line);
    if (!stamp.find()) {
      return false;
    }
    long micros =
        Long.parseLong(stamp.group(1)) * 1_000_000
            + Long.parseLong((stamp.group(2) + "00000").substring(0, 6));
    if (isOurs && micros + offset < lastStamp - LARGEST_STEP_BACK) {
      offset = lastStamp - micros;
    }
    now = isOurs ? micros + offset : Math.max(now, micros + offset);
    lastStamp = isOurs ? now : lastStamp;
    return true;
  }

  private static String name(Matcher function) {
    return function.group(1) + (function.group(2) == null ? "" : " " + function.group(2));
  }
}
