package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Poller;
import java.util.List;
import java.util.stream.Collectors;

/** The requests that may be using some versions, which have just been taken out of the tables. */
final class Requests {
  /** How long a request that has no hold is given. */
  private static final long GRACE_NANOS = 1_000_000_000;

  final List<LinkedModule> versions;
  private final List<Holds.Hold> holds;
  private final long graceEnds;

  Requests(List<LinkedModule> versions, Holds all) {
    this.versions = versions;
    holds = all.open();
    boolean isUsedElsewhere =
        versions.stream().anyMatch(it -> it.loader.values().users.includeAnotherThread());
    graceEnds = System.nanoTime() + (isUsedElsewhere ? GRACE_NANOS : 0);
  }

  boolean haveEnded() {
    return haveEndedElsewhere() && !isHeldByCaller();
  }

  /** Returns whether one of the holds is the calling thread's, which it cannot wait for. */
  boolean isHeldByCaller() {
    return holds.stream().anyMatch(hold -> hold.isOpen() && hold.beganOnThisThread());
  }

  /** Waits for the requests of other threads. Returns false if that takes more than 10 s. */
  static boolean await(List<Requests> all) {
    try (Poller poller = new Poller(all)) {
      for (Requests requests : all) {
        while (!requests.haveEndedElsewhere()) {
          if (poller.hasTimedOut() && requests.isPastGrace()) {
            return false;
          }
          poller.pause();
        }
      }
      return true;
    }
  }

  static String namesOf(List<Requests> all) {
    return all.stream()
        .flatMap(requests -> requests.versions.stream())
        .map(LinkedModule::name)
        .distinct()
        .collect(Collectors.joining(", "));
  }

  private boolean haveEndedElsewhere() {
    return holds.stream().noneMatch(hold -> hold.isOpen() && !hold.beganOnThisThread())
        && isPastGrace();
  }

  private boolean isPastGrace() {
    return System.nanoTime() - graceEnds >= 0;
  }
}
