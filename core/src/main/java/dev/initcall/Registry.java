package dev.initcall;

import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.Use;
import dev.initcall.internal.setup.Preloader;
import dev.initcall.internal.setup.Setup;
import dev.initcall.internal.setup.WrongKernel;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Static access to one process-wide {@link Kernel}. An application calls {@link #runAll} once.
 *
 * <h2>Set-up</h2>
 *
 * The kernel is made on first use. It takes the thread's context class loader if that can see this
 * class, else this class's own, and is set up by {@link #configure}. These system properties are
 * applied after that:
 *
 * <ul>
 *   <li>{@code initcall.order}: a file with the link order, one name a line;
 *   <li>{@code initcall.config}: a {@code .config} file;
 *   <li>{@code initcall.set}: words such as {@code CONFIG_A=y}, which win over that file;
 *   <li>{@code initcall.cmdline}: boot parameters;
 *   <li>{@code initcall.strict}: {@code true} to stop the boot even at an error code;
 *   <li>{@code initcall.keepGoing}: {@code true} to go on after a call that throws;
 *   <li>{@code initcall.stopTimeout}: the seconds that one step of the shutdown may take;
 *   <li>{@code initcall.exclude}: packages, classes or entries, separated by commas;
 *   <li>{@code initcall.scan}: packages to scan, separated by commas;
 *   <li>{@code initcall.services}: types whose {@code ServiceLoader} providers become entries,
 *       separated by commas;
 *   <li>{@code initcall.plugins}: folders of jars, separated as in a class path.
 * </ul>
 *
 * <p>Where a property is not set, its environment variable counts, unless that is empty: {@code
 * INITCALL_ORDER}, {@code INITCALL_STOP_TIMEOUT} and so on.
 *
 * <h2>Order, timing and errors</h2>
 *
 * Initcalls run by level; within one, by link order, priority, class name and source order, as far
 * as their dependencies allow. The class path's order plays no part. An entry's class is loaded
 * only when it is called or its value is asked for. A call that returns an error code is logged,
 * and one that throws stops the boot; see {@link Kernel#boot}.
 *
 * <h2>Threads and shutdown</h2>
 *
 * All methods are safe to call from any thread. The boot happens once: later and concurrent callers
 * get the same report or failure. A JVM shutdown hook closes the kernel. The hook is installed only
 * while an initcall runs or there is something to shut down. Under {@code mvn exec:java}, the
 * kernel shuts down when the program's last thread that is not a daemon has ended. A web
 * application must call {@link #reset} when it stops.
 */
public final class Registry {
  private static volatile @Nullable Kernel kernel;
  private static @Nullable Setup configured;

  /** Whether {@link #use} or {@link #reset} was called. Until then there is only one kernel. */
  private static volatile boolean wasUsedOrReset;

  private Registry() {}

  /**
   * Boots the process-wide kernel, as {@link Kernel#boot} does.
   *
   * @param args boot parameters, usually those of {@code main}
   * @return what became of every initcall
   */
  public static BootReport runAll(String... args) {
    boolean existed = kernel != null;
    Kernel target = current();
    target = target != null ? target : create();
    if (existed && target.equals(kernel)) {
      Class<?> caller =
          StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass();
      WrongKernel.warnIfRunAllMissesEntries(
          target.state, target.lifecycle.hasShutDownAfterBoot(), caller);
    }
    return target.boot(args);
  }

  /**
   * Sets the process-wide kernel up in code. Several calls add up. The system properties are
   * applied afterwards.
   *
   * @param settings is called at once, and must not call {@code build}
   * @throws IllegalStateException if that kernel has been used since the last {@link #reset}
   * @since 0.2.0
   */
  public static void configure(Consumer<Kernel.Builder> settings) {
    while (true) {
      Setup before = requireUnusedSetup();
      Setup after = before == null ? new Setup() : before.copy();
      settings.accept(new Kernel.Builder(after));
      // No lock is held while the caller's code runs, so another thread may have come between.
      synchronized (Registry.class) {
        if (Objects.equals(before, requireUnusedSetup())) {
          configured = after;
          return;
        }
      }
    }
  }

  /**
   * Shuts the process-wide kernel down, and forgets it and what {@link #configure} said. The next
   * use makes a new one, so an application can start again in the same JVM.
   *
   * @since 0.2.0
   */
  public static void reset() {
    wasUsedOrReset = true;
    Kernel old = kernel;
    if (old != null) {
      old.close();
    }
    synchronized (Registry.class) {
      if (Objects.equals(old, kernel)) {
        kernel = null;
        configured = null;
      }
    }
  }

  /**
   * Redirects the methods of this class to another kernel. That holds for the calling thread, and
   * for any thread that is running one of that kernel's initcalls or exit calls. It is for tests
   * and hosts whose entries call {@code Registry}. If calls are nested, the innermost counts.
   * {@link #configure} and {@link #reset} are not affected.
   *
   * @param kernel the kernel to answer with
   * @return a handle whose {@code close} ends the redirection, and leaves the kernel open
   * @since 0.2.0
   */
  public static AutoCloseable use(Kernel kernel) {
    wasUsedOrReset = true;
    WrongKernel.noteUse(kernel.state, kernel.lifecycle);
    return new Use(kernel.state);
  }

  /**
   * Reads the section that is named by its type, as {@link Kernel#section(Class)} does.
   *
   * @param <T> the type of its values
   * @param type the {@code type} of a {@code @Section} that has no name
   * @return its entries, in order
   * @since 0.2.0
   */
  public static <T> SectionTable<T> section(Class<T> type) {
    return kernel().section(type);
  }

  /**
   * Reads one section, as {@link Kernel#section(String, Class)} does.
   *
   * @param <T> the type of its values
   * @param name the section's name
   * @param type its declared type, or a supertype
   * @return its entries, in order
   */
  public static <T> SectionTable<T> section(String name, Class<T> type) {
    return kernel().section(name, type);
  }

  /**
   * Joins the sections that match a pattern, as {@link Kernel#sectionsMatching} does.
   *
   * @param <T> the type of their values
   * @param pattern a name in which {@code *} stands for any text
   * @param type their declared type, or a supertype
   * @return their entries, by section name and then in order
   */
  public static <T> SectionTable<T> sectionsMatching(String pattern, Class<T> type) {
    return kernel().sectionsMatching(pattern, type);
  }

  /**
   * Joins a range of sections, as {@link Kernel#sectionRange} does.
   *
   * @param <T> the type of their values
   * @param first the lowest name, included
   * @param last the highest name, included
   * @param type their declared type, or a supertype
   * @return their entries, by section name and then in order
   */
  public static <T> SectionTable<T> sectionRange(String first, String last, Class<T> type) {
    return kernel().sectionRange(first, last, type);
  }

  /**
   * Looks a symbol up, as {@link Kernel#symbol(String, Class)} does.
   *
   * @param <T> the type of its value
   * @param name the symbol's name
   * @param type its exported type, or a supertype
   * @return its value, if it is defined and available
   */
  public static <T> Optional<T> symbol(String name, Class<T> type) {
    return kernel().symbol(name, type);
  }

  /**
   * Looks up the symbol that is named by its type, as {@link Kernel#symbol(Class)} does.
   *
   * @param <T> the type of its value
   * @param type the type of an {@code @ExportSymbol} that has no name
   * @return its value, if it is defined and available
   * @since 0.2.0
   */
  public static <T> Optional<T> symbol(Class<T> type) {
    return kernel().symbol(type);
  }

  /** Shuts down now, as {@link Kernel#close} does. Does nothing if nothing has used the kernel. */
  public static void shutdown() {
    Kernel existing = current();
    if (existing != null) {
      existing.close();
    }
  }

  /**
   * {@return the process-wide kernel, or the one that is in {@link #use}}
   *
   * @throws LinkException if a property, or a file that one names, is missing or malformed
   */
  public static Kernel kernel() {
    Kernel target = current();
    if (target == null) {
      target = create();
      if (wasUsedOrReset) {
        WrongKernel.warnIfSecondKernel(target.state);
      }
    } else if (target.equals(kernel)
        && !target.state.host().loader().equals(Thread.currentThread().getContextClassLoader())) {
      WrongKernel.warnIfOfOtherApplication(target.state);
    }
    return target;
  }

  private static @Nullable Kernel current() {
    Object used = wasUsedOrReset ? Use.kernel() : null;
    return used != null ? (Kernel) used : kernel;
  }

  private static synchronized @Nullable Setup requireUnusedSetup() {
    if (kernel != null) {
      throw new IllegalStateException(RunMessage.CONFIGURED_TOO_LATE.format());
    }
    return configured;
  }

  private static synchronized Kernel create() {
    Kernel made = kernel;
    if (made == null) {
      if (!wasUsedOrReset) {
        Preloader.startIfUseful();
      }
      Setup setup = configured == null ? new Setup() : configured.copy();
      setup.applyProperties(System.getProperties(), System.getenv());
      made = new Kernel(setup, /* processWide= */ true);
      kernel = made;
    }
    return made;
  }
}
