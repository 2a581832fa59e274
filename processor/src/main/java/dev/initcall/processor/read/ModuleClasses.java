package dev.initcall.processor.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Finds the classes of the module being compiled. */
public final class ModuleClasses {
  private final Elements elements;

  /** Null for the unnamed module. */
  final @Nullable ModuleElement module;

  /** Takes the empty string for the unnamed module. */
  public ModuleClasses(Elements elements, String module) {
    this.elements = elements;
    this.module = module.isEmpty() ? null : elements.getModuleElement(module);
  }

  /** Returns a class that the module can see, by its canonical name. */
  public Optional<TypeElement> find(String name) {
    return Optional.ofNullable(
        module == null ? elements.getTypeElement(name) : elements.getTypeElement(module, name));
  }

  /**
   * The class of a compact source file cannot be looked up by its name, now or in a later round.
   */
  boolean isImplicit(TypeElement topLevel) {
    String name = topLevel.getQualifiedName().toString();
    return !name.contains(".")
        && topLevel.getModifiers().contains(Modifier.FINAL)
        && !find(name).equals(Optional.of(topLevel));
  }

  static List<TypeElement> withNested(TypeElement type) {
    List<TypeElement> all = new ArrayList<>(List.of(type));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(ElementFilter.typesIn(all.get(i).getEnclosedElements()));
    }
    return all;
  }
}
