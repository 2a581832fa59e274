package dev.initcall.processor.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Finds the classes of the module being compiled. */
public final class ModuleClasses {
  private final Elements elements;

  /** Null for the unnamed module. */
  final @Nullable ModuleElement module;

  /** The round's own classes, which need no look-up. A look-up searches every module. */
  private final Map<String, TypeElement> roots = new HashMap<>();

  /** Takes the empty string for the unnamed module. */
  ModuleClasses(Elements elements, String module, List<TypeElement> roots) {
    this.elements = elements;
    this.module = module.isEmpty() ? null : elements.getModuleElement(module);
    for (TypeElement root : roots) {
      this.roots.put(root.getQualifiedName().toString(), root);
    }
  }

  /** Returns a class that the module can see, by its canonical name. */
  public @Nullable TypeElement find(String name) {
    TypeElement root = roots.get(name);
    return root != null ? root : lookUp(name);
  }

  /**
   * Returns whether the class is that of a compact source file, which cannot be looked up by its
   * name, now or in a later round.
   */
  boolean isImplicit(TypeElement topLevel) {
    String name = topLevel.getQualifiedName().toString();
    return !name.contains(".")
        && topLevel.getModifiers().contains(Modifier.FINAL)
        && !topLevel.equals(lookUp(name));
  }

  private @Nullable TypeElement lookUp(String name) {
    return module == null ? elements.getTypeElement(name) : elements.getTypeElement(module, name);
  }
}
