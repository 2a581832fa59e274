package dev.initcall.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/** Runs contestants in turns, so that whatever else the machine does hits them all alike. */
record Race(int runs) {
  static final String MILLIS = "millis";

  /** For contestants that take seconds. */
  Race atMost(int most) {
    return new Race(Math.min(runs, most));
  }

  /** The first round only warms the file cache. */
  Medians run(List<Contestant> contestants) throws IOException {
    Map<String, List<Map<String, Double>>> results = new HashMap<>();
    List<Contestant> order = new ArrayList<>(contestants);
    Random random = new Random(1);
    for (int round = 0; round <= runs; round++) {
      Collections.shuffle(order, random);
      for (Contestant contestant : order) {
        Map<String, Double> figures = contestant.run();
        if (round > 0) {
          results.computeIfAbsent(contestant.name(), name -> new ArrayList<>()).add(figures);
        }
      }
    }
    return new Medians(results);
  }

  record Medians(Map<String, List<Map<String, Double>>> results) {
    double of(String contestant, String figure) {
      double[] values =
          Objects.requireNonNull(results.get(contestant)).stream()
              .mapToDouble(run -> Objects.requireNonNull(run.get(figure)))
              .sorted()
              .toArray();
      return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
    }

    double millis(String contestant) {
      return of(contestant, MILLIS);
    }

    /** Prints each contestant's figure, and the first one's ratio to it. */
    void print(List<Contestant> contestants, String figure) {
      String ours = contestants.get(0).name();
      Markdown.heading(List.of("way", "ms", ours + " / way"));
      for (Contestant each : contestants) {
        double value = of(each.name(), figure);
        Markdown.row(
            List.of(each.name(), Markdown.whole(value), Markdown.ratio(of(ours, figure) / value)));
      }
    }
  }
}
