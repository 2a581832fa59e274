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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Picks the lines of {@code initcall_debug} out of a log, whatever stands before and between. */
public final class BootLog {
  private static final int MAX_BYTES = 256 << 20;
  private static final Pattern STAMP = Pattern.compile("\\[\\h*+(\\d{1,10})[.,](\\d{1,9})]");
  private static final Pattern LEVEL = Pattern.compile("entering initcall level:\\h++(\\S++)");

  /** A terminal's control sequence, as it is or as a system log spells it. */
  private static final Pattern COLOUR = Pattern.compile("(?:\\e|#033)\\[[0-?]*+[ -/]*+[@-~]");

  /** Several processors log a little out of order. A larger step back means another boot. */
  private static final long LARGEST_STEP_BACK = 10_000;

  private final List<Call> calls = new ArrayList<>();
  private final List<Timeline.Level> levels = new ArrayList<>();
  private final Map<String, Deque<Call>> running = new LinkedHashMap<>();
  private final Set<TraceLine.Style> styles = new HashSet<>(Set.of(TraceLine.Style.LINUX));

  /** The last timestamp of the trace, or null if its last line had none. */
  private @Nullable MatchResult traceStamp;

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

  /** Reads a log. If it has no timestamps, each call starts where the previous one ended. */
  public static Timeline read(String text) {
    BootLog log = new BootLog();
    String plain = COLOUR.matcher(text).replaceAll("");
    // Other kernel messages say "calling" too, so only lines styled like a "returned" line count.
    plain
        .lines()
        .map(TraceLine::returned)
        .filter(Objects::nonNull)
        .forEach(line -> log.styles.add(line.style()));
    plain.lines().forEach(log::readLine);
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
    TraceLine calling = TraceLine.calling(line);
    TraceLine returned = TraceLine.returned(line);
    Matcher level = LEVEL.matcher(line);
    if (calling != null && styles.contains(calling.style())) {
      readTraceStamp(calling.before());
      Call begun = new Call(calling.name(), calling.thread(), now, 0, null);
      running.computeIfAbsent(begun.name(), name -> new ArrayDeque<>()).add(begun);
    } else if (returned != null) {
      readTraceStamp(returned.before());
      finish(returned);
    } else if (level.find()) {
      readTraceStamp(line.substring(0, level.start()));
      levels.add(new Timeline.Level(level.group(1), now));
    } else if (traceStamp != null) {
      readOtherStamp(line, traceStamp);
    }
  }

  private void finish(TraceLine returned) {
    long duration = returned.micros();
    Deque<Call> named = running.get(returned.name());
    Call begun = named == null ? null : named.pollLast();
    // A ring buffer may have lost the first of the two lines.
    long start =
        begun != null ? begun.start() : traceStamp != null ? Math.max(0, now - duration) : now;
    String thread = begun == null ? "?" : begun.thread();
    calls.add(new Call(returned.name(), thread, start, duration, returned.code()));
    if (traceStamp == null) {
      now = Math.max(now, start + duration);
    }
  }

  /** Takes the timestamp nearest to the message, since a logger may put its own in front. */
  private void readTraceStamp(String before) {
    traceStamp = STAMP.matcher(before).results().reduce((first, last) -> last).orElse(null);
    if (traceStamp != null) {
      long micros = micros(traceStamp);
      if (micros + offset < lastStamp - LARGEST_STEP_BACK) {
        offset = lastStamp - micros;
      }
      now = micros + offset;
      lastStamp = now;
    }
  }

  /** Reads the time of an unrelated line, which shows how long a hung call has lasted. */
  private void readOtherStamp(String line, MatchResult model) {
    Matcher stamp =
        STAMP.matcher(line).region(Math.min(model.start(), line.length()), line.length());
    if (stamp.lookingAt() && stamp.group(2).length() == model.group(2).length()) {
      now = Math.max(now, micros(stamp) + offset);
    }
  }

  private static long micros(MatchResult stamp) {
    return Long.parseLong(stamp.group(1)) * 1_000_000
        + Long.parseLong((stamp.group(2) + "00000").substring(0, 6));
  }
}
