package dev.initcall.internal.module;

import dev.initcall.internal.jvm.Log;
import java.nio.file.Path;
import java.util.Objects;

/** One file that holds a module. Of several in a directory, the greatest is the one to load. */
record VersionedJar(Descriptor descriptor, Path path) implements Comparable<VersionedJar> {
  /** Of equal versions the later file wins, since it is likely to be the later build. */
  @Override
  public int compareTo(VersionedJar other) {
    int order = Descriptor.compare(descriptor.version(), other.descriptor.version());
    order =
        order != 0
            ? order
            : Long.compare(path.toFile().lastModified(), other.path.toFile().lastModified());
    return order != 0 ? order : path.compareTo(other.path);
  }

  /** Warns that this jar is taken, and the other is not. */
  void warnOf(VersionedJar loser) {
    Log.warning(ModuleMessage.MODULE_TWO_VERSIONS.format(descriptor.name(), this, loser));
  }

  @Override
  public String toString() {
    return path + " (" + Objects.requireNonNullElse(descriptor.version(), "no version") + ")";
  }
}
