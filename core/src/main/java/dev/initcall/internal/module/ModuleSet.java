package dev.initcall.internal.module;

import dev.initcall.internal.boot.Boot;
import dev.initcall.internal.boot.CallResult;
import dev.initcall.internal.discover.Jars;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.internal.message.ModuleMessage;
import dev.initcall.internal.run.RunState;
import dev.initcall.internal.shutdown.Lifecycle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The modules of one kernel. Each change takes the kernel's turn, and ends with one switch. */
public final class ModuleSet {
  private final Lifecycle lifecycle;
  private final RunState state;
  private final List<String> words;
  private final List<Consumer<CallResult>> listeners;
  private volatile List<OpenModule> loaded = List.of();

  /** Takes the kernel's boot parameters, which are complete once it is up, and its listeners. */
  public ModuleSet(
      Lifecycle lifecycle,
      RunState state,
      List<String> words,
      List<Consumer<CallResult>> listeners) {
    this.lifecycle = lifecycle;
    this.state = state;
    this.words = words;
    this.listeners = listeners;
    lifecycle.onClosed(
        new Runnable() {
          @Override
          public void run() {
            closeAll();
          }
        });
  }

  /** Links all jars before any starts, and keeps all or none. Returns their calls' results. */
  public List<CallResult> load(List<Path> jars) {
    if (!lifecycle.beginChange()) {
      throw new IllegalStateException(ModuleMessage.MODULE_NOT_NOW.format());
    }
    try {
      return start(ModuleBatch.link(jars, state.published(), state.host()));
    } finally {
      lifecycle.endTurn(false);
    }
  }

  public void unload(String name) {
    if (!lifecycle.beginChange()) {
      named(name);
      throw new IllegalStateException(ModuleMessage.MODULE_NOT_NOW.format());
    }
    try {
      OpenModule module = named(name);
      List<OpenModule> remaining = new ArrayList<>(loaded);
      remaining.remove(module);
      checkUnused(module, remaining);
      LinkMap before = state.published();
      publish(remaining);
      lifecycle.stop(module.image(), before);
      release(module);
    } finally {
      lifecycle.endTurn(false);
    }
  }

  public List<String> names() {
    List<String> names = new ArrayList<>();
    for (OpenModule module : loaded) {
      names.add(module.name());
    }
    return List.copyOf(names);
  }

  private List<CallResult> start(List<OpenModule> batch) {
    List<CallResult> results = new ArrayList<>();
    LinkMap visible = state.published();
    try {
      for (OpenModule module : batch) {
        visible = visible.with(module.image());
        state.admit(module.image());
        Boot boot = new Boot(lifecycle, state, words, listeners, true, module.image(), visible);
        boot.run();
        results.addAll(boot.results());
      }
    } catch (RuntimeException | Error e) {
      for (int i = batch.size() - 1; i >= 0; i--) {
        lifecycle.stop(batch.get(i).image(), visible);
      }
      for (OpenModule module : batch) {
        release(module);
      }
      throw e;
    }
    List<OpenModule> all = new ArrayList<>(loaded);
    all.addAll(batch);
    state.publish(visible);
    loaded = all;
    return results;
  }

  private void closeAll() {
    List<OpenModule> closing = loaded;
    if (!closing.isEmpty()) {
      publish(List.of());
    }
    for (OpenModule module : closing) {
      release(module);
    }
  }

  private void release(OpenModule module) {
    if (lifecycle.mayCloseJars()) {
      state.forget(module.image());
      Jars.close(module.loader());
    }
  }

  private void publish(List<OpenModule> modules) {
    LinkMap map = LinkMap.EMPTY.with(state.host().image());
    for (OpenModule module : modules) {
      map = map.with(module.image());
    }
    state.publish(map);
    loaded = modules;
  }

  private OpenModule named(String name) {
    for (OpenModule module : loaded) {
      if (module.name().equals(name)) {
        return module;
      }
    }
    throw new IllegalArgumentException(ModuleMessage.MODULE_NOT_LOADED.format(name, names()));
  }

  private static void checkUnused(OpenModule module, List<OpenModule> others) {
    List<String> users = new ArrayList<>();
    for (OpenModule other : others) {
      if (other.importsFrom(module)) {
        users.add(other.name());
      }
    }
    if (!users.isEmpty()) {
      throw new IllegalStateException(
          ModuleMessage.MODULE_IN_USE.format(module.name(), String.join(", ", users)));
    }
  }
}
