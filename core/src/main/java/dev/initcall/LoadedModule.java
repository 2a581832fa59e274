package dev.initcall;

import dev.initcall.internal.module.Descriptor;
import dev.initcall.internal.module.LinkedModule;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A module as it was when {@link Modules#list} was called. It is immutable, and does not keep the
 * module in memory.
 *
 * @since 0.2.0
 */
public final class LoadedModule {
  private final Descriptor descriptor;
  private final Path path;
  private final List<String> usedBy;

  LoadedModule(LinkedModule module, List<String> usedBy) {
    descriptor = module.descriptor();
    path = module.path();
    this.usedBy = List.copyOf(usedBy);
  }

  /** {@return its {@code Initcall-Module}, or else its file's name without {@code .jar}} */
  public String name() {
    return descriptor.name();
  }

  /** {@return its {@code Implementation-Version}, as written} */
  public Optional<String> version() {
    return Optional.ofNullable(descriptor.version());
  }

  /** {@return the jar or folder that it was loaded from, which may have changed since} */
  public Path path() {
    return path;
  }

  /** {@return the names in its {@code Initcall-Requires}, without versions} */
  public List<String> requires() {
    return List.copyOf(descriptor.requiredNames());
  }

  /** {@return the modules that require it or import its symbols, in start order} */
  public List<String> usedBy() {
    return usedBy;
  }

  /** {@return the name, and the version if there is one} */
  @Override
  public String toString() {
    return descriptor.version() == null ? name() : name() + " " + descriptor.version();
  }
}
