package dev.initcall.internal.module;

import dev.initcall.Modules;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.Linker;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a module's code its own sections and symbols, on whichever thread it runs. That differs
 * from what everyone sees while the module starts, once it has left the tables, and if it has its
 * own copy of a library's entries.
 *
 * <p>To find the caller, this class walks the stack. It does so during a change, and otherwise only
 * while there is such a module whose code can make look-ups at all.
 */
final class Views {
  private static final String API = Modules.class.getPackageName();
  private static final String INTERNAL = API + ".internal";

  /** The frame of a method reference such as {@code kernel::symbol} is a hidden one. */
  private static final StackWalker WALKER =
      StackWalker.getInstance(
          Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE, StackWalker.Option.SHOW_HIDDEN_FRAMES));

  /** The modules outside the tables that make look-ups, until they are collected. */
  private final Queue<WeakReference<LinkedModule>> outside = new ConcurrentLinkedQueue<>();

  /** The modules that run. Until the first change it lacks the host, which may not be linked. */
  volatile ModuleSnapshot running = new ModuleSnapshot(LinkMap.EMPTY);

  /** Returns whether code that loads this class, Kernel or Registry, may go on to make look-ups. */
  static boolean hasLookUps(String className) {
    return className.startsWith(API)
        && (className.endsWith(".Kernel") || className.endsWith(".Registry"));
  }

  /** Adds a module to {@link #outside} if it makes look-ups and is outside the tables. */
  static void trackIfOutside(@Nullable LinkedModule module) {
    if (module != null && module.loader.makesLookUps && module.companions != null) {
      Objects.requireNonNull(module.views).outside.add(new WeakReference<>(module));
    }
  }

  /** Returns whether two loaders may each run a copy of one entry, since either is isolated. */
  static boolean mayBothHold(ModuleLoader one, ClassLoader other) {
    return one.files.descriptor.isIsolated
        || (other instanceof ModuleLoader module && module.files.descriptor.isIsolated);
  }

  /** Returns whether an entry belongs to another copy of a library than the one a module uses. */
  static boolean hides(ModuleLoader viewer, Entry entry) {
    List<ModuleLoader> loaders = new ArrayList<>(viewer.required);
    loaders.add(0, viewer);
    String type = entry.row().section().equals(Sections.SYMBOLS) ? null : entry.row().type();
    for (ModuleLoader own : loaders) {
      if (own.equals(entry.contextLoader())) {
        return false;
      }
      if (mayBothHold(own, entry.contextLoader())
          && own.precedence.entries.contains(Linker.identity(entry.row()))) {
        return true;
      }
      if (type != null && own.precedence.isOwnFirst(type) && own.holds(type)) {
        Class<?> used = entry.type(type);
        return used != null && !own.equals(used.getClassLoader());
      }
    }
    return false;
  }

  /** Notes that a module is outside the tables, and which modules start or leave with it. */
  void setOutside(LinkedModule module, List<LinkedModule> companions) {
    module.views = this;
    module.companions = companions;
    trackIfOutside(module);
  }

  /**
   * Returns the images that the calling code sees, or null if those are the published ones.
   *
   * @param isChanging whether any version is starting or has yet to stop. A look-up that the host
   *     or a required module makes for such a version then counts as the version's.
   */
  @Nullable LinkMap ofCaller(Class<?> type, boolean isChanging) {
    boolean mustWalk = isChanging || running.hasDuplicateEntries || isAnyOutside();
    LinkedModule module = mustWalk ? withOwnView(callingLoader(isChanging)) : null;
    // A library of the host may ask on a module's behalf, and then the type tells for which.
    module = module != null ? module : withOwnView(type.getClassLoader());
    return module == null ? null : mapOf(module);
  }

  /**
   * Returns what a module sees: itself, its companions and the versions that it was linked to, in
   * place of any other versions of those. This is not kept, or an old version that is never
   * collected would keep all that ran beside it.
   */
  LinkMap mapOf(LinkedModule module) {
    ModuleSnapshot snapshot = running;
    List<LinkedModule> companions = module.companions;
    if (companions != null) {
      Set<LinkedModule> own = new LinkedHashSet<>(companions);
      for (Deque<LinkedModule> open = new ArrayDeque<>(companions); !open.isEmpty(); ) {
        open.remove().uses.stream().map(it -> it.module).filter(own::add).forEach(open::add);
      }
      snapshot.modules.forEach(own::remove);
      List<String> names = own.stream().map(LinkedModule::name).toList();
      snapshot = snapshot.without(snapshot.withDependants(names)).with(List.copyOf(own));
    }
    return snapshot.mapFor(module.loader);
  }

  /** Returns a loader's module, or null if that sees the published tables or is not ours. */
  private @Nullable LinkedModule withOwnView(@Nullable ClassLoader loader) {
    LinkedModule module = loader instanceof ModuleLoader own ? own.module : null;
    if (module == null || !equals(module.views)) {
      return null;
    }
    return module.companions != null || running.hasDuplicateEntries ? module : null;
  }

  private boolean isAnyOutside() {
    for (WeakReference<LinkedModule> first; (first = outside.peek()) != null; ) {
      LinkedModule module = first.get();
      if (module != null && module.companions != null) {
        return true;
      }
      outside.remove(first);
    }
    return false;
  }

  /** Returns the loader whose code a look-up counts for, or null if the stack shows none. */
  private static @Nullable ClassLoader callingLoader(boolean isChanging) {
    if (!isChanging) {
      return WALKER.walk(frames -> usersLoaders(frames).findFirst()).orElse(null);
    }
    List<ClassLoader> callers =
        WALKER.walk(frames -> usersLoaders(frames).filter(ModuleLoader.class::isInstance).toList());
    for (int i = 0; i < callers.size(); i++) {
      ModuleLoader caller = (ModuleLoader) callers.get(i);
      if (i > 0 && !caller.required.contains(callers.get(i - 1))) {
        break;
      }
      if (caller.module != null && caller.module.companions != null) {
        return caller;
      }
    }
    return callers.isEmpty() ? null : callers.get(0);
  }

  /** Returns the loaders of the frames that are not initcall's or the JDK's, innermost first. */
  private static Stream<ClassLoader> usersLoaders(Stream<StackWalker.StackFrame> frames) {
    return frames
        .map(StackWalker.StackFrame::getDeclaringClass)
        .filter(type -> !type.getPackageName().equals(API))
        .filter(type -> !type.getPackageName().startsWith(INTERNAL))
        .map(Class::getClassLoader)
        .filter(Objects::nonNull)
        .distinct();
  }
}
