package dev.initcall.internal.module;

import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.Import;
import dev.initcall.internal.link.Prerequisites;
import java.util.List;

/** A module whose jar is open and whose entries are linked. */
record OpenModule(String name, ModuleLoader loader, Image image) {
  boolean importsFrom(OpenModule other) {
    for (Entry entry : image.entries()) {
      Prerequisites prerequisites = image.prerequisites(entry);
      for (Import wanted : prerequisites == null ? List.<Import>of() : prerequisites.imports()) {
        if (wanted.definition() instanceof Definition.Exported exported
            && other.name.equals(exported.entry().module())) {
          return true;
        }
      }
    }
    return false;
  }
}
