package dev.initcall.internal.setup;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.CallScope;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.shutdown.Lifecycle;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Warns when {@code Registry} answers with a kernel that is not the one its caller means. */
public final class WrongKernel {
  // Nothing here may keep an application's class loader alive.
  private static final Map<Lifecycle, WeakReference<ClassLoader>> USED =
      Collections.synchronizedMap(new WeakHashMap<>());
  private static final Map<ClassLoader, WeakReference<RunState>> COMPARED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private WrongKernel() {}

  /** Remembers that a private kernel was given to {@code Registry.use}. */
  public static void noteUse(RunState state, Lifecycle lifecycle) {
    USED.put(lifecycle, new WeakReference<>(state.host().loader()));
  }

  /**
   * Warns if a look-up has just made the process-wide kernel, although the application has a
   * private one for the same class loader.
   */
  public static void warnIfSecondKernel(RunState made) {
    ClassLoader loader = made.host().loader();
    if (!loader.equals(ClassLoader.getSystemClassLoader()) && hasOwnKernel(loader)) {
      Log.warning(RunMessage.SECOND_KERNEL.format(Thread.currentThread().getName()));
    }
  }

  /** Warns once for each application that looks into the process-wide kernel of another. */
  public static void warnIfOfOtherApplication(RunState state) {
    ClassLoader caller = Thread.currentThread().getContextClassLoader();
    ClassLoader own = state.host().loader();
    if (caller == null || isWithin(own, caller) || isWithin(caller, own)) {
      return; // Related loaders are normal: a pool's thread has a parent, and a module a child.
    }
    if (CallScope.isInsideCall(state)) {
      return;
    }
    WeakReference<RunState> compared = COMPARED.put(caller, new WeakReference<>(state));
    if (compared == null || !state.equals(compared.get())) {
      String unseen = unseenTable(List.of(own), caller);
      if (unseen != null) {
        Log.warning(RunMessage.LOOK_UP_FROM_OTHER_LOADER.format(unseen));
      }
    }
  }

  /** Warns of a {@code runAll} that will not run the entries of the class that called it. */
  public static void warnIfRunAllMissesEntries(
      RunState state, boolean hasShutDown, Class<?> caller) {
    if (CallScope.isInsideCall(state)) {
      return;
    }
    if (hasShutDown) {
      Log.warning(RunMessage.RUN_AFTER_SHUTDOWN.format());
      return;
    }
    List<ClassLoader> searched = new ArrayList<>();
    for (Image image : state.published().images()) {
      searched.add(image.loader());
    }
    String unseen = unseenTable(searched, Thread.currentThread().getContextClassLoader());
    unseen = unseen != null ? unseen : unseenTable(searched, caller.getClassLoader());
    if (unseen != null) {
      Log.warning(RunMessage.RUN_FROM_OTHER_LOADER.format(unseen));
    }
  }

  private static boolean hasOwnKernel(ClassLoader loader) {
    synchronized (USED) {
      for (Map.Entry<Lifecycle, WeakReference<ClassLoader>> used : USED.entrySet()) {
        if (!used.getKey().isClosing() && loader.equals(used.getValue().get())) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isWithin(@Nullable ClassLoader loader, ClassLoader ancestor) {
    return loader != null && (loader.equals(ancestor) || isWithin(loader.getParent(), ancestor));
  }

  /** Returns the jar or folder of a table that the loader has and the kernel has not, or null. */
  private static @Nullable String unseenTable(
      List<ClassLoader> searched, @Nullable ClassLoader loader) {
    Set<@Nullable ClassLoader> seen = new HashSet<>();
    for (ClassLoader own : searched) {
      for (ClassLoader each = own; each != null; each = each.getParent()) {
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
