package dev.initcall;

import dev.initcall.internal.config.CommandLine;
import dev.initcall.internal.config.Inputs;
import dev.initcall.internal.config.LinkOrderFile;
import dev.initcall.internal.message.RunMessage;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The static front of one process-wide {@link Kernel}. An application calls {@link #runAll} once.
 *
 * <h2>Set-up</h2>
 *
 * The kernel is made on first use. It takes the thread's context class loader if that can see this
 * class, else this class's own, and reads these system properties:
 *
 * <ul>
 *   <li>{@code initcall.order}: a file with the link order, one name a line;
 *   <li>{@code initcall.config}: a {@code .config} file;
 *   <li>{@code initcall.cmdline}: boot parameters;
 *   <li>{@code initcall.strict}: {@code true} to stop the boot at the first failure;
 *   <li>{@code initcall.scan}: packages, separated by commas, to scan for classes that were
 *       compiled without the processor.
 * </ul>
 *
 * <h2>Order, timing and errors</h2>
 *
 * Initcalls run by level; within one, by link order, class name and source order, as far as their
 * dependencies allow. The class path's order plays no part. An entry's class is loaded only when
 * its turn comes or its value is asked for. A call that fails is logged and reported, and the boot
 * goes on; see {@link Kernel#boot} for what stops it.
 *
 * <h2>Threads and shutdown</h2>
 *
 * All methods are safe to call from any thread. The boot happens once: later and concurrent callers
 * get the same report or failure. Once there is something to shut down, a JVM shutdown hook does
 * so.
 */
public final class Registry {
  private static volatile @Nullable Kernel kernel;

  private Registry() {}

  /**
   * Boots the process-wide kernel, as {@link Kernel#boot} does.
   *
   * @param args boot parameters, usually those of {@code main}
   * @return what became of every initcall
   */
  public static BootReport runAll(String... args) {
    return kernel().boot(args);
  }

  /**
   * Reads one section, as {@link Kernel#section} does.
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
   * Looks a symbol up, as {@link Kernel#symbol} does.
   *
   * @param <T> the type of its value
   * @param name the symbol's name
   * @param type its exported type, or a supertype
   * @return its value, if it is defined and available
   */
  public static <T> Optional<T> symbol(String name, Class<T> type) {
    return kernel().symbol(name, type);
  }

  /** Shuts down now, as {@link Kernel#close} does. Does nothing if nothing has used the kernel. */
  public static void shutdown() {
    Kernel existing = kernel;
    if (existing != null) {
      existing.close();
    }
  }

  /**
   * {@return the process-wide kernel}
   *
   * @throws LinkException if a property, or a file that one names, is missing or malformed
   */
  public static Kernel kernel() {
    Kernel existing = kernel;
    return existing != null ? existing : create();
  }

  private static synchronized Kernel create() {
    if (kernel == null) {
      Kernel.Builder builder = Kernel.builder();
      for (String name :
          new String[] {"order", "config", "cmdline", "scan", "linked", "strict", "stopTimeout"}) {
        String value = System.getProperty("initcall.".concat(name));
        if (value != null) {
          apply("initcall.".concat(name), value, builder);
        }
      }
      builder.exitHook = true;
      kernel = builder.build();
    }
    return kernel;
  }

  private static void apply(String name, String value, Kernel.Builder builder) {
    try {
      switch (name) {
        case "initcall.order" ->
            builder.linkOrder(LinkOrderFile.read(Path.of(value)).toArray(new String[0]));
        case "initcall.config" -> builder.config(Path.of(value));
        case "initcall.cmdline" -> builder.commandLine(value);
        case "initcall.scan" -> builder.scan(Inputs.commaSeparated(value));
        case "initcall.linked" -> builder.linkedFolder = value;
        case "initcall.stopTimeout" -> builder.stopTimeout(Inputs.seconds(value));
        case "initcall.strict" -> {
          if (CommandLine.parseBoolean(value.isEmpty() ? null : value)) {
            builder.strict();
          }
        }
        default -> throw new AssertionError(name);
      }
    } catch (Exception e) {
      throw LinkException.of(
          RunMessage.BAD_PROPERTY.format("-D" + name, String.valueOf(e.getMessage())));
    }
  }
}
