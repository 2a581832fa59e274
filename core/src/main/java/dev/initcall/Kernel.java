package dev.initcall;

import dev.initcall.internal.boot.Boot;
import dev.initcall.internal.boot.BootParameters;
import dev.initcall.internal.boot.Skips;
import dev.initcall.internal.config.CommandLine;
import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.config.Inputs;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.format.Sections;
import dev.initcall.internal.link.Boxing;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Findings;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.link.ScanExtension;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.run.Symbols;
import dev.initcall.internal.setup.Setup;
import dev.initcall.internal.shutdown.Lifecycle;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An isolated set of linked tables with its own boot, instances and shutdown, for tests and
 * containers. It reads none of the properties that set up {@link Registry}, and the exit of the JVM
 * does not close it. All methods are safe to call from any thread.
 *
 * <p>Tables are found and linked on first use. Look-ups need no boot, and work inside initcalls and
 * exit calls. Reading a section again costs a map look-up.
 */
public final class Kernel implements AutoCloseable {
  private final Host host;
  final RunState state;
  final Lifecycle lifecycle;
  private final Setup setup;
  private volatile List<String> arguments = List.of();
  private volatile @Nullable BootReport report;
  private volatile @Nullable Throwable failure;
  private volatile @Nullable Modules modules;

  Kernel(Setup setup, boolean processWide) {
    host = setup.open();
    state = new RunState(host, this);
    lifecycle = new Lifecycle(state, processWide, setup.stopTimeout);
    this.setup = setup;
    if (processWide) {
      state.addUses(1);
    }
    if (!setup.pluginJars.isEmpty()) {
      lifecycle.onClosed(
          new Runnable() {
            @Override
            public void run() {
              Jars.close((URLClassLoader) host.loader());
            }
          });
    }
  }

  /** {@return a builder whose defaults take every table that the context class loader can see} */
  public static Builder builder() {
    return new Builder(new Setup());
  }

  /**
   * Links, hands out the boot parameters, and runs every initcall, level by level.
   *
   * <p>This happens once. Later and concurrent callers wait for it and get the same report or
   * failure. While an initcall runs, the thread's context class loader is the kernel's.
   *
   * <p>An initcall that returns an error code is logged, and the boot goes on. One that throws or
   * cannot be loaded stops the boot, and so does a bad boot parameter. {@link Builder#strict} and
   * {@link Builder#keepGoing} change that. A critical call that does not end {@code OK} and an
   * {@link OutOfMemoryError} always stop it.
   *
   * @param args boot parameters, one word each; they follow those of {@link Builder#commandLine}
   * @return what became of every initcall
   * @throws LinkException before anything runs, with all link problems
   * @throws BootException after shutting down what had started, if a failure stopped the boot or
   *     the kernel was closed during it
   * @throws IllegalStateException if the boot has happened without one of these arguments; also if
   *     called from an initcall, on a kernel that was closed unbooted, or from a static initialiser
   *     that has waited 10 s for a boot without progress
   */
  public BootReport boot(String... args) {
    List<String> given = List.of(args);
    if (lifecycle.beginBoot()) {
      try {
        arguments = given;
        report = linkAndRun();
      } catch (RuntimeException | Error e) {
        failure = e;
      } finally {
        lifecycle.release(report == null);
      }
    }
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    if (failure instanceof Error error) {
      throw error;
    }
    if (!arguments.containsAll(given)) {
      throw new IllegalStateException(RunMessage.LATE_ARGUMENTS.format());
    }
    return Objects.requireNonNull(report);
  }

  private Image linked() {
    state.published();
    Image image = host.image();
    if (!image.problems().isEmpty()) {
      throw LinkProblems.exception(image.problems());
    }
    return image;
  }

  private BootReport linkAndRun() {
    Boot boot = run(linked(), state.published());
    return new BootReport(boot.results(), boot.unknownWords(), boot.hasFailures() ? this : null);
  }

  /** Runs the initcalls of the host or of a module. If this throws, the caller stops them. */
  Boot run(Image image, LinkMap visible) {
    Boot boot = new Boot(lifecycle, state, setup, arguments, image, visible);
    if (!boot.run()) {
      throw BootException.stopped(boot);
    }
    return boot;
  }

  /**
   * Says what a boot would do, and runs nothing. Of the boot parameters, only those of {@link
   * Builder#commandLine} count.
   *
   * @return every initcall of the host, in the order in which a serial boot runs them
   * @throws LinkException with all link problems
   * @since 0.2.0
   */
  public List<PlannedCall> plan() {
    linked();
    List<PlannedCall> plan = new ArrayList<>();
    Skips.forecast(host, setup.words)
        .forEach(
            (call, reason) ->
                plan.add(
                    new PlannedCall(
                        call.name(),
                        Sections.levelName(call.row().section()),
                        reason.orElse(null))));
    return List.copyOf(plan);
  }

  /**
   * Reads the section that is named by its type, without loading any entry's class.
   *
   * @param <T> the type of its values
   * @param type the {@code type} of a {@code @Section} that has no name
   * @return its entries in order; empty if nothing fills it
   * @throws LinkException if its entries have another copy of the type
   * @since 0.2.0
   */
  public <T> SectionTable<T> section(Class<T> type) {
    return SectionTable.of(state.sections(type).typed(type), type);
  }

  /**
   * Reads one section, without loading any entry's class.
   *
   * @param <T> the type of its values
   * @param name the section's name
   * @param type its declared type, or a supertype
   * @return its entries in link order; empty if it is declared and has none
   * @throws LinkException if nothing declares or fills the section, it is declared with two types,
   *     or its entries do not fit {@code type}
   */
  public <T> SectionTable<T> section(String name, Class<T> type) {
    return SectionTable.of(state.sections(type).named(name, type), type);
  }

  /**
   * Joins the sections that match a pattern, in {@link String#compareTo} order.
   *
   * @param <T> the type of their values
   * @param pattern a name in which {@code *}, the only wildcard, stands for any text
   * @param type their declared type, or a supertype
   * @return their entries, which may be none
   * @throws LinkException if one of the sections does not fit {@code type}
   */
  public <T> SectionTable<T> sectionsMatching(String pattern, Class<T> type) {
    return SectionTable.of(state.sections(type).matching(pattern, type), type);
  }

  /**
   * Joins a range of sections, in {@link String#compareTo} order. The ends need not exist.
   *
   * @param <T> the type of their values
   * @param first the lowest name, included
   * @param last the highest name, included
   * @param type their declared type, or a supertype
   * @return their entries, which may be none
   * @throws IllegalArgumentException if the ends are reversed
   * @throws LinkException if one of the sections does not fit {@code type}
   */
  public <T> SectionTable<T> sectionRange(String first, String last, Class<T> type) {
    return SectionTable.of(state.sections(type).range(first, last, type), type);
  }

  /**
   * Looks a symbol up, in any namespace.
   *
   * @param <T> the type of its value
   * @param name the symbol's name
   * @param type its exported type, or a supertype
   * @return its value; empty if nothing defines it, its initcall has not ended {@code OK}, or a
   *     strong import's has ended otherwise
   * @throws LinkException if it has another type, two strong definitions or a broken class, or an
   *     import that has not started yet, or if the kernel has closed it
   */
  public <T> Optional<T> symbol(String name, Class<T> type) {
    return Symbols.lookUp(state, name, type);
  }

  /**
   * Looks up the symbol that is named by its type, as {@link #symbol(String, Class)} does.
   *
   * @param <T> the type of its value
   * @param type the type of an {@code @ExportSymbol} that has no name
   * @return its value, if it is defined and available
   * @since 0.2.0
   */
  public <T> Optional<T> symbol(Class<T> type) {
    return Symbols.lookUp(state, type);
  }

  /** {@return the configuration that this kernel was given} */
  public Config config() {
    return new Config(host.settings().config());
  }

  /**
   * {@return the loadable modules, which can be loaded once the boot has ended}
   *
   * @throws LinkException if the application lacks the artifact {@code initcall-modules}
   */
  public Modules modules() {
    Modules known = modules;
    if (known != null) {
      return known; // A server calls modules().hold() for each request, so this takes no lock.
    }
    synchronized (setup) {
      if (modules == null) {
        modules = new Modules(this);
      }
      return modules;
    }
  }

  /**
   * Looks for everything that would fail the boot or lose an entry, without running any. It reads
   * every class file that the kernel's loader can see, so it belongs in a test or a build step.
   *
   * <p>Errors are link problems, annotated classes that no table holds, and table entries that no
   * longer agree with their classes. It is also an error if a jar cannot be read, or if there is no
   * table at all. Warnings are names in {@code after}, {@code needs}, the link order, the
   * configuration and the command line that match nothing. Loaded modules add only warnings, for
   * example about a class of which the host has a different copy.
   *
   * @return the errors and then the warnings; empty if all is well
   * @throws LinkException if the application lacks the artifact {@code initcall-scan}
   */
  public List<Problem> check() {
    Modules loaded = modules;
    Findings check =
        loaded == null ? ScanExtension.load("check").check(host, List.of()) : loaded.check();
    List<Problem> problems = new ArrayList<>();
    check.errors().forEach(message -> problems.add(new Problem(/* error= */ true, message)));
    check.warnings().forEach(message -> problems.add(new Problem(/* error= */ false, message)));
    for (String message : BootParameters.warningsAbout(setup.words, host.image())) {
      problems.add(new Problem(/* error= */ false, message));
    }
    return List.copyOf(problems);
  }

  /**
   * Runs the exit calls and closes every {@link AutoCloseable} that the kernel constructed or that
   * an initcall produced, each once; then closes the jars of modules and of {@link
   * Builder#plugins}. Initcalls stop in the reverse of their start. Any other value is closed just
   * before the first to stop of what it uses, or else last. A step that fails is logged and does
   * not stop the rest. A boot in progress is stopped after its running calls. Before the first
   * step, requests that use modules get time to end, as {@link Modules#hold} describes.
   *
   * <p>Steps run one at a time, each with a clear interrupt flag. They run on the calling thread,
   * unless the JVM is exiting or a {@link Builder#stopTimeout} is set. This returns when all have
   * ended, with one exception: if the caller is an initcall or a step, or a thread that one of
   * those is joining, it returns at once and the shutdown goes on without it.
   *
   * <p>A look-up never waits for the shutdown. It throws {@link LinkException} for an object that
   * has been closed, and afterwards also for one that would have to be closed.
   */
  @Override
  public void close() {
    lifecycle.close();
  }

  /** Collects a kernel's settings. Methods that take several names or files add to earlier ones. */
  public static final class Builder {
    private final Setup setup;

    Builder(Setup setup) {
      this.setup = setup;
    }

    /**
     * Sets where tables are looked for. The default is the context class loader if that can see
     * this class, else this class's own.
     *
     * @param loader the loader of the plugins
     * @return this builder
     */
    public Builder classLoader(ClassLoader loader) {
      setup.classLoader = Objects.requireNonNull(loader, "loader");
      return this;
    }

    /**
     * Adds the jars in a directory to the one boot. All such jars share one class loader, under the
     * kernel's, which {@link Kernel#close} closes.
     *
     * @param directory where the {@code .jar} files are
     * @return this builder
     * @throws LinkException if there is no such directory
     */
    public Builder plugins(Path directory) {
      setup.pluginJars.addAll(Jars.in(directory));
      return this;
    }

    /**
     * Leaves out every entry that is not in one of these. Modules are not affected. A name that
     * matches nothing gets a warning.
     *
     * @param names packages, with their subpackages; classes, with their nested classes; or entries
     * @return this builder
     * @throws IllegalArgumentException if one is not such a name
     */
    public Builder include(String... names) {
      setup.include.addAll(Inputs.qualifiedNames("include", names));
      return this;
    }

    /**
     * Leaves out every entry in these, even if it is included. A name that matches nothing gets a
     * warning.
     *
     * @param names packages, with their subpackages; classes, with their nested classes; or entries
     * @return this builder
     * @throws IllegalArgumentException if one is not such a name
     */
    public Builder exclude(String... names) {
      setup.exclude.addAll(Inputs.qualifiedNames("exclude", names));
      return this;
    }

    /**
     * Orders the entries within every section. The longest name that matches an entry, on whole
     * segments, gives it its rank; unlisted entries come last.
     *
     * @param names packages or classes, first to last
     * @return this builder
     * @throws IllegalArgumentException if one is not such a name
     */
    public Builder linkOrder(String... names) {
      setup.linkOrder.addAll(Inputs.qualifiedNames("linkOrder", names));
      return this;
    }

    /**
     * Also takes the entries of classes that were compiled without the processor, by scanning their
     * class files. That needs the artifact {@code initcall-scan}. These entries behave like any
     * other. One that is also in a table counts once. A class that the processor would have refused
     * makes the link fail.
     *
     * @param packages where to look, with their subpackages; also in {@link Modules}
     * @return this builder
     * @throws IllegalArgumentException if one is not a package name
     */
    public Builder scan(String... packages) {
      setup.scan.addAll(Inputs.qualifiedNames("scan", packages));
      return this;
    }

    /**
     * Names packages that an isolated module takes from the host even if it has a copy. The JDK,
     * initcall and the types through which a module is linked are always shared.
     *
     * @param packages with their subpackages
     * @return this builder
     * @throws IllegalArgumentException if one is not a package name
     * @since 0.2.0
     */
    public Builder share(String... packages) {
      setup.shared.addAll(Inputs.qualifiedNames("share", packages));
      return this;
    }

    /**
     * Reads configuration in Linux's {@code .config} format. Later lines and files win.
     *
     * @param files UTF-8 files of at most 16 MiB each
     * @return this builder
     * @throws LinkException if one is missing, too large, or no configuration at all; a faulty line
     *     gets a warning
     */
    public Builder config(Path... files) {
      for (Path file : files) {
        setup.configFromFiles.putAll(ConfigFile.read(file, setup.warnings));
      }
      return this;
    }

    /**
     * Sets one configuration symbol. This wins over the files of {@link #config}.
     *
     * @param symbol such as {@code CONFIG_PCI}
     * @param value {@code y}, {@code m}, {@code n}, or other text without added quotes
     * @return this builder
     * @throws IllegalArgumentException if no file could name that symbol
     */
    public Builder set(String symbol, String value) {
      setup.set(Inputs.configSymbol(symbol), value, "Kernel.Builder.set");
      return this;
    }

    /**
     * Defines a symbol, in place of any entry that exports it. The kernel does not close the value.
     *
     * @param <T> the type of the value
     * @param name the symbol's name
     * @param type the type that importers see
     * @param value what they get
     * @return this builder
     */
    public <T> Builder provide(String name, Class<T> type, T value) {
      setup.provided.put(Objects.requireNonNull(name, "name"), Definition.provided(type, value));
      return this;
    }

    /**
     * Defines the symbol that is named by its type, as {@link #provide(String, Class, Object)}
     * does.
     *
     * @param <T> the type of the value
     * @param type the symbol's name, and the type that importers see
     * @param value what they get
     * @return this builder
     * @since 0.2.0
     */
    public <T> Builder provide(Class<T> type, T value) {
      return provide(Boxing.of(type).getName(), type, value);
    }

    /**
     * Provides a symbol, and skips the initcall that would have exported it. Initcalls that import
     * the symbol run; one that {@code needs} the skipped call is skipped too.
     *
     * @param <T> the type of the value
     * @param name the symbol's name
     * @param type the type that importers see
     * @param value what they get
     * @return this builder
     * @since 0.2.0
     */
    public <T> Builder substitute(String name, Class<T> type, T value) {
      provide(name, type, value);
      setup.substituted.add(name);
      return this;
    }

    /**
     * Substitutes the symbol that is named by its type, as {@link #substitute(String, Class,
     * Object)} does.
     *
     * @param <T> the type of the value
     * @param type the symbol's name, and the type that importers see
     * @param value what they get
     * @return this builder
     * @since 0.2.0
     */
    public <T> Builder substitute(Class<T> type, T value) {
      return substitute(Boxing.of(type).getName(), type, value);
    }

    /**
     * Adds the ordinary {@link java.util.ServiceLoader} providers of these types to the sections
     * that are named by them, those of modules too. A provider has priority 0 and follows the
     * annotated entries of that priority. Among themselves, providers keep {@code ServiceLoader}'s
     * order. They are loaded and excluded like any entry, and a class that is also an entry of that
     * section counts once.
     *
     * @param types the services
     * @return this builder
     * @since 0.2.0
     */
    public Builder services(Class<?>... types) {
      setup.services.addAll(List.of(types));
      return this;
    }

    /**
     * Adds boot parameters, which come before the arguments of {@link Kernel#boot}.
     *
     * @param line words separated by white space, which double quotes keep; at most 1 MiB
     * @return this builder
     * @throws LinkException if it is too long, or leaves a quote open
     */
    public Builder commandLine(String line) {
      setup.words.addAll(CommandLine.split(line));
      return this;
    }

    /**
     * Makes every {@code FAILED} result stop the boot, even a mere error code.
     *
     * @return this builder
     */
    public Builder strict() {
      setup.strict = true;
      return this;
    }

    /**
     * Lets the boot go on after an initcall that throws or cannot be loaded, and after a bad boot
     * parameter. Each is logged, and is {@code FAILED} in the report. It is for hosts that would
     * rather run without a plugin than not at all. {@link #strict} wins if both are set.
     *
     * @return this builder
     * @since 0.3.0
     */
    public Builder keepGoing() {
      setup.keepGoing = true;
      return this;
    }

    /**
     * Adds a listener for each result of the boot and of modules. It is called on the thread that
     * ran the initcall, for one result at a time. Whatever it throws is logged.
     *
     * @param listener takes each result as soon as it is known
     * @return this builder
     */
    public Builder listener(Consumer<InitResult> listener) {
      Objects.requireNonNull(listener, "listener");
      setup.listeners.add(result -> listener.accept(new InitResult(result)));
      return this;
    }

    /**
     * Bounds each step of a shutdown or an unload. A step that takes longer is named in the log and
     * left running on a daemon thread, and the next one starts. By default a slow step is never cut
     * off.
     *
     * @param timeout more than zero
     * @return this builder
     * @throws IllegalArgumentException if it is zero or negative
     * @since 0.2.0
     */
    public Builder stopTimeout(Duration timeout) {
      setup.stopTimeout = Inputs.timeout(timeout);
      return this;
    }

    /**
     * {@return a new kernel, not yet booted} Later changes to this builder do not reach it.
     *
     * @throws LinkException if a file among the {@link #plugins} is not a sound jar
     */
    public Kernel build() {
      return new Kernel(setup.copy(), /* processWide= */ false);
    }
  }
}
