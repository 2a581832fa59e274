package dev.initcall.internal.module;

import dev.initcall.internal.extension.ModulesExtension;
import dev.initcall.internal.link.ScanExtension;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.shutdown.Lifecycle;

/** The entry point through which core reaches this artifact. */
public final class ModulesArtifact implements ModulesExtension {
  @Override
  public String release() {
    return RELEASE;
  }

  @Override
  public Manager open(Lifecycle lifecycle, RunState state, Starter starter) {
    // This refuses an initcall-scan that is absent or of another release.
    ScanExtension.load("modules()");
    return new ModuleSet(lifecycle, state, starter);
  }
}
