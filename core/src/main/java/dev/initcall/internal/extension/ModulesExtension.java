package dev.initcall.internal.extension;

import dev.initcall.Modules;
import dev.initcall.internal.link.Extension;
import dev.initcall.internal.link.Findings;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.run.CallResult;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.shutdown.Lifecycle;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** What core asks of the artifact {@code initcall-modules}. */
public interface ModulesExtension extends Extension {
  static ModulesExtension load() {
    return (ModulesExtension)
        Extension.load("dev.initcall.internal.module.ModulesArtifact", "modules", "modules()");
  }

  /** Returns the modules of one kernel. */
  Manager open(Lifecycle lifecycle, RunState state, Starter starter);

  /** Runs the initcalls of a linked module. */
  interface Starter {
    /**
     * Returns their results, or throws {@code BootException} at the first that fails.
     *
     * @param visible the images that the calls' look-ups see, which include the module's
     */
    List<CallResult> start(Image module, LinkMap visible);
  }

  /** The modules of one kernel. The public class {@code Modules} explains each method. */
  interface Manager {
    List<CallResult> load(Path jar);

    List<CallResult> loadAll(Path directory);

    List<Change> loadEach(Path directory);

    List<CallResult> replace(Path jar);

    void unload(String name);

    AutoCloseable watch(Path directory);

    Modules.Hold hold();

    AutoCloseable listen(Consumer<Change> listener);

    List<ModuleFacts> facts();

    /** Checks the host, and adds the warnings about the loaded modules. */
    Findings check();
  }
}
