package dev.initcall.tool.graph;

import dev.initcall.tool.graph.Timeline.Call;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Lays a timeline out: an axis, the levels, a lane for each thread, and two lists. */
public final class Picture {
  private static final int WIDTH = 1000;
  private static final int LEFT = 100;
  private static final int RIGHT = WIDTH - 30;
  private static final int LEVELS_TOP = 46;
  private static final int LANES_TOP = 66;
  private static final int LANE = 34;
  private static final int BAR = 22;
  private static final int ROW = 17;
  private static final int LISTED = 10;
  private static final double LETTER = 6.7;

  private static final String INK = "#1f2933";
  private static final String OK = "#9cc3e6";
  private static final String OK_ALTERNATE = "#6fa8dc";
  private static final String DECLINED = "#c4c9ce";
  private static final String FAILED = "#e5534b";
  private static final String HUNG = "#f0a830";

  private final Timeline timeline;
  private final long start;
  private final long length;
  private final Map<String, Integer> laneTops = new LinkedHashMap<>();
  private final int bottom;
  private final Svg svg = new Svg();

  private Picture(Timeline timeline) {
    this.timeline = timeline;
    start = timeline.start();
    length = timeline.length();
    timeline.threads().forEach(thread -> laneTops.put(thread, LANES_TOP + LANE * laneTops.size()));
    bottom = LANES_TOP + LANE * laneTops.size();
  }

  /** Returns the text of an SVG file. */
  public static String of(Timeline timeline) {
    return new Picture(timeline).draw();
  }

  private String draw() {
    svg.heading(20, 28, timeline.summary());
    drawLevels();
    drawAxis();
    laneTops.forEach(
        (thread, top) -> svg.text(20, top + 23, fit("thread " + thread, LEFT - 15), "start"));
    for (int i = 0; i < timeline.calls().size(); i++) {
      drawCall(timeline.calls().get(i), i % 2 == 0 ? OK : OK_ALTERNATE);
    }
    timeline.troubled().forEach(this::drawFlag);
    drawLegend();
    Comparator<Call> slowestFirst = Comparator.comparingLong(Call::duration).reversed();
    List<Call> slowest = timeline.calls().stream().sorted(slowestFirst).limit(LISTED).toList();
    int height =
        Math.max(
            drawList(20, "Slowest calls", slowest, call -> Timeline.time(call.duration())),
            drawList(WIDTH / 2 + 20, "Failures", timeline.troubled(), Call::outcome));
    return svg.document(WIDTH, height, INK);
  }

  private void drawLevels() {
    List<Timeline.Level> levels = timeline.levels();
    for (int i = 0; i < levels.size(); i++) {
      double from = x(levels.get(i).start());
      double to = i + 1 < levels.size() ? x(levels.get(i + 1).start()) : RIGHT;
      String name = levels.get(i).name();
      String fill = i % 2 == 0 ? "#f4f6f8" : "#e4e9ee";
      svg.rect(from, LEVELS_TOP, to - from, bottom - LEVELS_TOP, fill, "level " + name);
      if (name.length() * LETTER + 2 <= to - from) {
        svg.text((from + to) / 2, LEVELS_TOP + 14, name, "middle");
      }
    }
    if (!levels.isEmpty()) {
      svg.text(20, LEVELS_TOP + 14, "level", "start");
    }
  }

  private void drawAxis() {
    long step = 1;
    for (int i = 0; length / step > 8; i++) {
      step = i % 3 == 1 ? step * 5 / 2 : step * 2; // 1, 2, 5, 10, ...
    }
    svg.rect(LEFT, bottom, RIGHT - LEFT, 1, INK, "");
    for (long tick = 0; tick <= length; tick += step) {
      svg.rect(x(start + tick), bottom, 1, 5, INK, "");
      svg.text(x(start + tick), bottom + 18, tick == 0 ? "0" : Timeline.time(tick), "middle");
    }
  }

  private void drawCall(Call call, String okColour) {
    double width = x(call.end()) - x(call.start());
    String colour =
        call.code() == null ? HUNG : call.failed() ? FAILED : call.declined() ? DECLINED : okColour;
    svg.rect(x(call.start()), barTop(call), Math.max(width, 0.5), BAR, colour, describe(call));
    if (width > 5 * LETTER) {
      svg.text(middle(call), barTop(call) + 15, fit(shortName(call.name()), width - 4), "middle");
    }
  }

  /** Marks a failed call, whose bar may be far too short to be seen. */
  private void drawFlag(Call call) {
    svg.pointer(middle(call), barTop(call), call.failed() ? FAILED : HUNG, describe(call));
  }

  private void drawLegend() {
    List<String> colours = List.of(OK, DECLINED, FAILED, HUNG);
    List<String> meanings = List.of("ok", "declined", "failed", "never returned");
    double left = RIGHT - 370;
    for (int i = 0; i < colours.size(); i++) {
      svg.rect(left, bottom + 32, 10, 10, colours.get(i), "");
      svg.text(left + 15, bottom + 41, meanings.get(i), "start");
      left += 35 + meanings.get(i).length() * LETTER;
    }
  }

  /** Draws a list of calls, and returns the height that the picture needs for it. */
  private int drawList(int left, String title, List<Call> calls, Function<Call, String> figure) {
    int y = bottom + 66;
    if (!calls.isEmpty()) {
      svg.heading(left, y, title);
    }
    int column = calls.stream().mapToInt(call -> figure.apply(call).length()).max().orElse(0);
    double nameLeft = left + (column + 2) * LETTER;
    for (Call call : calls.subList(0, Math.min(LISTED, calls.size()))) {
      y += ROW;
      svg.text(left + column * LETTER, y, figure.apply(call), "end");
      svg.text(nameLeft, y, fit(call.name(), left + WIDTH / 2.0 - 40 - nameLeft), "start");
    }
    if (calls.size() > LISTED) {
      y += ROW;
      svg.text(nameLeft, y, "and " + (calls.size() - LISTED) + " more", "start");
    }
    return y + ROW;
  }

  private double x(long time) {
    return LEFT + (RIGHT - LEFT) * Math.max(0, Math.min(1, (double) (time - start) / length));
  }

  private double middle(Call call) {
    return (x(call.start()) + x(call.end())) / 2;
  }

  private int barTop(Call call) {
    return laneTops.getOrDefault(call.thread(), LANES_TOP) + 8;
  }

  private static String describe(Call call) {
    return (call.name() + ": " + Timeline.time(call.duration()) + " " + call.outcome()).strip();
  }

  /** Returns the name without its package. */
  private static String shortName(String name) {
    return name.replaceFirst("^(?:[a-z]\\w*+\\.)++(?=[A-Z])", "");
  }

  private static String fit(String text, double width) {
    int room = (int) (width / LETTER);
    return text.length() <= room ? text : text.substring(0, room - 1) + "\u2026";
  }
}
