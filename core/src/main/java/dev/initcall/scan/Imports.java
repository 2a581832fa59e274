package dev.initcall.scan;

import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import io.github.classgraph.ArrayTypeSignature;
import io.github.classgraph.BaseTypeSignature;
import io.github.classgraph.ClassRefTypeSignature;
import io.github.classgraph.MethodInfo;
import io.github.classgraph.MethodParameterInfo;
import io.github.classgraph.TypeArgument;
import io.github.classgraph.TypeSignature;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the parameters of an initcall, each a {@code @Symbol} or the kernel. */
final class Imports {
  // A name, since the layer above has the class. Relocation rewrites it all the same.
  private static final String KERNEL = "dev.initcall.Kernel";

  private Imports() {}

  static boolean canSupply(MethodInfo method) {
    return Stream.of(method.getParameterInfo())
        .allMatch(each -> symbolOf(each).isPresent() || Types.typeOf(each).equals(KERNEL));
  }

  static boolean takesSymbols(MethodInfo method) {
    return Stream.of(method.getParameterInfo()).anyMatch(each -> symbolOf(each).isPresent());
  }

  static void add(RowBuilder row, MethodInfo method) {
    if (!canSupply(method)) {
      row.subject.fault("has a parameter that nothing can fill; make each a @Symbol or the Kernel");
    }
    for (MethodParameterInfo parameter : method.getParameterInfo()) {
      symbolOf(parameter)
          .ifPresentOrElse(
              symbol -> addSymbol(row, symbol, parameter), () -> row.add(TableFormat.KERNEL));
    }
  }

  private static void addSymbol(RowBuilder row, Mark symbol, MethodParameterInfo parameter) {
    if (symbol.text("value").isEmpty()) {
      row.subject.fault("imports a symbol without a name; give it one");
    }
    boolean weak = Types.typeOf(parameter).equals(Optional.class.getName());
    String type = weak ? contentOf(parameter.getTypeSignature()) : Types.typeOf(parameter);
    String namespace = symbol.text("namespace");
    row.addType(TableFormat.IMPORT + symbol.text("value"), type)
        .addIf(weak, TableFormat.WEAK)
        .addIf(!namespace.isEmpty(), TableFormat.NAMESPACE + namespace);
    if (row.subject.types().load(type).filter(Class::isInterface).isPresent()) {
      row.addVersions(type);
    }
  }

  private static Optional<Mark> symbolOf(MethodParameterInfo parameter) {
    return Marks.of(parameter.getAnnotationInfo()).first(AnnotationNames.SYMBOL);
  }

  private static String contentOf(@Nullable TypeSignature optional) {
    if (optional instanceof ClassRefTypeSignature type && !type.getTypeArguments().isEmpty()) {
      TypeArgument content = type.getTypeArguments().get(0);
      if (content.getWildcard() != TypeArgument.Wildcard.SUPER) {
        return Types.runtimeName(erased(content.getTypeSignature()));
      }
    }
    return Object.class.getName();
  }

  private static String erased(@Nullable TypeSignature type) {
    if (type instanceof ArrayTypeSignature array) {
      return erased(array.getElementTypeSignature()) + "[]".repeat(array.getNumDimensions());
    }
    if (type instanceof ClassRefTypeSignature named) {
      return named.getFullyQualifiedClassName();
    }
    return type instanceof BaseTypeSignature primitive
        ? primitive.getTypeStr()
        : Object.class.getName();
  }
}
