package dev.initcall.internal.setup;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.CallScope;
import dev.initcall.internal.run.RunState;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Warns when {@code Registry.runAll} meets a kernel that will not run the caller's entries. */
public final class RepeatedBoot {
  private RepeatedBoot() {}

  /** Takes the class that called {@code runAll}. */
  public static void warnIfFutile(RunState state, boolean hasShutDown, Class<?> caller) {
    if (CallScope.isInside(state)) {
      return;
    }
    if (hasShutDown) {
      Log.warning(RunMessage.RUN_AFTER_SHUTDOWN.format());
      return;
    }
    String unseen = unseenTable(state, Thread.currentThread().getContextClassLoader());
    unseen = unseen != null ? unseen : unseenTable(state, caller.getClassLoader());
    if (unseen != null) {
      Log.warning(RunMessage.RUN_FROM_OTHER_LOADER.format(unseen));
    }
  }

  /** Returns the jar or folder of a table that the loader has and the kernel has not, or null. */
  private static @Nullable String unseenTable(RunState state, @Nullable ClassLoader loader) {
    Set<@Nullable ClassLoader> seen = new HashSet<>();
    for (Image image : state.published().images()) {
      for (ClassLoader each = image.loader(); each != null; each = each.getParent()) {
        seen.add(each);
      }
    }
    if (loader != null && !seen.contains(loader)) {
      for (Table table : Discovery.of(loader).tables()) {
        if (!seen.contains(table.loader())) {
          return table.origin();
        }
      }
    }
    return null;
  }
}
