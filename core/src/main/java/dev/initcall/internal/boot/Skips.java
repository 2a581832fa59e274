package dev.initcall.internal.boot;

import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.Prerequisites;
import dev.initcall.internal.run.RunState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides which initcalls do not run, for a boot and for its forecast. */
public final class Skips {
  private Skips() {}

  /** Returns each initcall in run order, with why it would be skipped if all others succeed. */
  public static Map<Entry, Optional<String>> forecast(RunState kernel, List<String> words) {
    RunState imagined = new RunState(kernel.host(), kernel.kernel());
    Image image = kernel.host().image();
    BootParameters parameters = new BootParameters(words, List.of(), image);
    parameters.takeOwnWords();
    Map<Entry, Optional<String>> forecast = new LinkedHashMap<>();
    for (Entry initcall : image.initcalls()) {
      String reason = byChoice(initcall, parameters);
      Prerequisites prerequisites = initcall.prerequisites();
      if (reason == null && prerequisites != null) {
        reason = byNeeds(prerequisites, kernel.published(), imagined);
      }
      if (reason == null) {
        imagined.succeeded(initcall);
      }
      forecast.put(initcall, Optional.ofNullable(reason));
    }
    return forecast;
  }

  /** Returns why the configuration or a boot parameter skips the call, or null. */
  static @Nullable String byChoice(Entry initcall, @Nullable BootParameters parameters) {
    if (initcall.offReason() == null && parameters != null && parameters.blacklists(initcall)) {
      return "it is named in initcall_blacklist";
    }
    return initcall.offReason();
  }

  /** Returns the need that is not met when the call is about to run, or null. */
  static @Nullable String byNeeds(Prerequisites prerequisites, LinkMap visible, RunState state) {
    for (String name : prerequisites.needs()) {
      Entry needed = visible.initcall(name);
      if (needed == null) {
        return "it needs " + name + ", which is absent";
      }
      if (!state.hasSucceeded(needed)) {
        String off = needed.offReason();
        return "it needs "
            + name
            + (off == null ? ", which did not end OK" : ", which is switched off: " + off);
      }
    }
    return null;
  }
}
