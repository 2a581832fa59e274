package dev.initcall;

import dev.initcall.internal.extension.ModuleFacts;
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
  private final ModuleFacts facts;

  LoadedModule(ModuleFacts facts) {
    this.facts = facts;
  }

  /** {@return its {@code Initcall-Module}, or else its file's name without {@code .jar}} */
  public String name() {
    return facts.name();
  }

  /** {@return its {@code Implementation-Version} or {@code Bundle-Version}, as written} */
  public Optional<String> version() {
    return Optional.ofNullable(facts.version());
  }

  /** {@return the jar or folder that it was loaded from, which may have changed since} */
  public Path path() {
    return facts.path();
  }

  /** {@return the names in its {@code Initcall-Requires}, without versions} */
  public List<String> requires() {
    return facts.requires();
  }

  /** {@return the modules that require it or import its symbols, in start order} */
  public List<String> usedBy() {
    return facts.usedBy();
  }

  /** {@return the name, and the version if there is one} */
  @Override
  public String toString() {
    return facts.version() == null ? name() : name() + " " + facts.version();
  }
}
