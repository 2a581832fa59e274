package dev.initcall.internal.module;

import dev.initcall.internal.message.Message;

/** Why a module cannot be loaded or unloaded. */
public enum ModuleMessage implements Message {
  MODULE_NOT_NOW("modules load only between a successful boot and close; boot the kernel first"),
  MODULE_LOADED("module %s is already loaded; unload it first, or call replace"),
  MODULE_TWICE(
      "module %s is both %s and %s; remove one, or call loadEach, which takes the higher version"),
  MODULE_TWO_VERSIONS("module %s is there twice: %s is taken, and %s is not; remove one of them"),
  NOTHING_TO_REPLACE(
      "module %s is not loaded, so there is nothing to replace; the loaded ones are %s. Call load, or give all versions one name with the attribute Initcall-Module"),
  MODULE_ATTRIBUTE("module %s has the malformed attribute %s: \"%s\"; write %s"),
  MODULE_UNKNOWN_ATTRIBUTE(
      "module %s has the unknown attribute %s, which is ignored; correct or remove it%s"),
  MODULE_MISSING(
      "module %s requires %s%s, which is not loaded; load that first, or put both in one directory. If it is in a file with another name, give it Initcall-Module: %2$s"),
  MODULE_TOO_OLD(
      "module %s requires %s, but the version of %s is %s; upgrade that, or lower the requirement in Initcall-Requires"),
  MODULE_VERSION_UNKNOWN(
      "module %s requires %s, but the version of %s is %s and cannot be compared; give it an Implementation-Version that starts with a digit"),
  MODULE_DEPENDENCY_REFUSED("module %s depends on module %s, which was refused; mend that first"),
  MODULE_NOT_REQUIRED(
      "module %s uses the type %s of module %s, which it cannot see; add Initcall-Requires: %3$s to its manifest"),
  REPLACEMENT_LACKS_LIBRARY(
      "the new version of module %s names %s in its Class-Path, which is missing or not a whole jar; put the library there first, or correct the manifest"),
  MODULE_REFUSED("a change of module %s was refused: %s"),
  MODULE_LOST(
      "these modules were stopped for a replacement that failed, did not start again, and are now unloaded: %s; see the failures before this one, and load them again"),
  MODULE_LIBRARY(
      "the Class-Path of %s names %s, which is left out because %s; put the library there, or correct the manifest"),
  MODULE_CLASH(
      "module %s has classes in %s that the host or a required module has with other bytes, and those are used instead: %s; add Initcall-Isolated: true to its manifest, or build it against the host's version"),
  MODULE_NOT_ISOLATED(
      "module %s is not isolated, so it uses the host's version of each library that both have; if it needs its own, add Initcall-Isolated: true to its manifest"),
  ENTRY_LOADED(
      "%s (%s) is already loaded, in module %s; unload that first, move what both hold into the host, or give one of them Initcall-Isolated: true. If these are two versions of one module, give both the same Initcall-Module"),
  MODULE_STILL_HELD(
      "the old versions of these modules go on running, because a hold has been open for 10 s: %s; they stop when it ends. Close each Modules.hold() when its request has ended"),
  SHUTDOWN_UNDER_HOLD(
      "the shutdown stops these modules although a hold has been open for 10 s: %s; close each Modules.hold() when its request has ended"),
  EXCLUSIVE_HELD(
      "an exclusive module must stop before its next version starts, but the calling thread has a hold, or another has had one for 10 s; nothing has changed. Try again when that Modules.hold() has been closed"),
  MODULE_LEAK(
      "module %s has stopped, but left %s, which keeps its classes in memory; undo that in an exit call or in close()"),
  LEAK_SEARCH_FAILED("cannot tell what module %s left in %s: %s"),
  WATCH_FAILED("the watch of %s failed, and goes on trying: %s"),
  MODULE_NOT_LOADED("module %s is not loaded; the loaded ones are %s"),
  MODULE_IN_USE("module %s is in use by %s; unload those first"),
  MODULE_IN_HOST("%s is already loaded as part of the host; take it off the class path"),
  MODULE_WITHOUT_TABLE(
      "%s has no initcall table; build it with initcall-processor on the processor path"),
  MODULE_UNREADABLE("%s: cannot be read, or copied into java.io.tmpdir (%s); correct that"),
  MODULE_CYCLE(
      "modules need each other: %s; merge them, make one of the references weak, or drop one from Initcall-Requires");

  private final String template;

  ModuleMessage(String template) {
    this.template = template;
  }

  @Override
  public String template() {
    return template;
  }
}
