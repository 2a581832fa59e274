package dev.initcall.internal.boot;

import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which initcalls do not run, for a boot and for its forecast. */
public final class Skips {
  private Skips() {}

  /** Returns each initcall in run order, with why it would be skipped if all others succeed. */
  public static Map<Entry, Optional<String>> forecast(Host host, List<String> words) {
    Image image = host.image();
    LinkMap visible = LinkMap.EMPTY.with(image);
    Set<Entry> wouldSucceed = new HashSet<>();
    BootParameters parameters = new BootParameters(words, List.of(), image);
    parameters.takeOwnWords();
    Map<Entry, Optional<String>> forecast = new LinkedHashMap<>();
    for (Entry initcall : image.initcalls()) {
      String reason = reason(initcall, parameters, visible, wouldSucceed);
      if (reason == null) {
        wouldSucceed.add(initcall);
      }
      forecast.put(initcall, Optional.ofNullable(reason));
    }
    return forecast;
  }

  /**
   * Returns why a call that is about to run must be skipped, or null.
   *
   * @param assumed the calls that count as having succeeded, or null to go by how they have ended
   */
  static @Nullable String reason(
      Entry initcall,
      @Nullable BootParameters parameters,
      LinkMap visible,
      @Nullable Set<Entry> assumed) {
    if (initcall.offReason() != null) {
      return initcall.offReason();
    }
    if (parameters != null && parameters.blacklists(initcall)) {
      return "it is named in initcall_blacklist";
    }
    for (String name : initcall.needs()) {
      Entry needed = visible.initcall(name);
      if (needed == null) {
        return "it needs " + name + ", which is absent";
      }
      if (assumed == null ? !needed.hasSucceeded() : !assumed.contains(needed)) {
        String off = needed.offReason();
        return "it needs "
            + name
            + (off == null ? ", which did not end OK" : ", which is switched off: " + off);
      }
    }
    return null;
  }
}
