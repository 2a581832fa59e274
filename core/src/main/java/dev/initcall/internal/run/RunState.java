package dev.initcall.internal.run;

import dev.initcall.internal.config.ConfigValue;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Host;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.link.LinkProblems;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The values of a kernel's entries, their steps, and the images in use. Safe for any thread. */
public final class RunState {
  private final Host host;
  private final Object kernel;

  private final Map<Entry, Instance> instances = new ConcurrentHashMap<>();
  private volatile @Nullable LinkMap published;
  private volatile @Nullable SectionReader reader;
  private volatile int generation;
  private volatile int uses;
  private volatile @Nullable StepStack steps;
  private @Nullable StepOwner stepOwner;

  /** The kernel's loadable modules, or null until the program asks for them. */
  public volatile @Nullable ModuleHooks modules;

  /** Maps the value of each boot parameter that a handler has taken to the parameter's name. */
  private final Map<String, String> parameterNames = new ConcurrentHashMap<>();

  /** Takes the object that an entry gets for a {@code Kernel} parameter. */
  public RunState(Host host, Object kernel) {
    this.host = host;
    this.kernel = kernel;
  }

  public Host host() {
    return host;
  }

  public Object kernel() {
    return kernel;
  }

  /** Names who runs the steps. The lifecycle calls this as it is constructed. */
  public synchronized void setStepOwner(StepOwner owner) {
    stepOwner = owner;
  }

  /** Returns the stack of steps. A boot that has nothing to undo never makes it. */
  public StepStack steps() {
    StepStack known = steps;
    if (known != null) {
      return known;
    }
    synchronized (this) {
      steps = steps == null ? new StepStack(Objects.requireNonNull(stepOwner)) : steps;
      return steps;
    }
  }

  /** Remembers a boot parameter's value, so that {@link #withoutSecrets} can hide it. */
  public void noteParameter(String name, String value) {
    parameterNames.put(value, name);
  }

  /** Returns the error, or a copy of it if it shows the value of a setting. */
  public Throwable withoutSecrets(Throwable error) {
    Map<String, String> names = new HashMap<>(parameterNames);
    for (Map.Entry<String, ConfigValue> setting : host.settings().config().entrySet()) {
      if (!setting.getValue().isSwitch()) {
        names.put(setting.getValue().text(), setting.getKey());
      }
    }
    return names.isEmpty() || error instanceof OutOfMemoryError
        ? error
        : Secrets.hideValues(error, names);
  }

  /**
   * Returns the images that all threads see. The first call links the host, and logs its warnings.
   */
  public LinkMap published() {
    LinkMap map = published;
    if (map != null) {
      return map;
    }
    Image image = host.image();
    synchronized (this) {
      if (published != null) {
        return published;
      }
      map = LinkMap.EMPTY.with(image);
      published = map;
    }
    for (String warning : image.warnings()) {
      Log.warning(warning);
    }
    return map;
  }

  /** Makes all threads see these images, in all sections at once. */
  public synchronized void publish(LinkMap map) {
    published = map;
    outdateTables();
  }

  /**
   * Returns the images that the calling code sees if they are not the published ones, else null.
   *
   * @param type what the code asks for
   */
  @Nullable LinkMap ownView(Class<?> type) {
    LinkMap own = CallScope.visibleIn(this);
    ModuleHooks hooks = modules;
    return own != null || hooks == null ? own : hooks.viewOfCaller(type);
  }

  /** Returns what reads the sections that the calling code sees. */
  public SectionReader sections(Class<?> type) {
    int seen = generation;
    LinkMap own = ownView(type);
    LinkMap map = own != null ? own : published();
    SectionReader known = reader;
    if (known != null && known.reads(map)) {
      return known;
    }
    SectionReader made =
        new SectionReader(this, requireComplete(map), own == null || own.equals(published));
    synchronized (this) {
      if (seen == generation && map.equals(published)) {
        reader = made;
      }
    }
    return made;
  }

  /**
   * Returns the map, or throws if a table could not be read. A look-up must not silently miss
   * entries.
   */
  LinkMap requireComplete(LinkMap map) {
    List<String> problems = host.image().tableProblems();
    if (!problems.isEmpty()) {
      throw LinkProblems.exception(problems);
    }
    return map;
  }

  /** Returns the holder of an entry's value. */
  public Instance instanceOf(Entry entry) {
    Map<Entry, Instance> holders =
        entry.module() == null ? instances : ModuleValues.of(entry.contextLoader()).instances;
    Instance known = holders.get(entry.primary());
    if (known != null) {
      return known;
    }
    Instance made = new Instance();
    known = holders.putIfAbsent(entry.primary(), made);
    return known != null ? known : made;
  }

  /** Counts the open {@link Use}s of this kernel. The process-wide one always has one. */
  public synchronized void addUses(int change) {
    uses += change;
  }

  boolean isInUse() {
    return uses > 0;
  }

  /** Makes the next look-up read its section anew, since the entries that it lists have changed. */
  public synchronized void outdateTables() {
    generation++;
    reader = null;
  }
}
