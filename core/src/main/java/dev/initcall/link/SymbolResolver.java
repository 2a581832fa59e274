package dev.initcall.link;

import dev.initcall.internal.format.MethodVersion;
import dev.initcall.table.Row;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Binds the parameters of initcalls to definitions, and checks that each pair agrees. */
final class SymbolResolver {
  private final SymbolTable symbols;
  private final Dependencies dependencies;
  private final List<String> problems;

  SymbolResolver(SymbolTable symbols, Dependencies dependencies, List<String> problems) {
    this.symbols = symbols;
    this.dependencies = dependencies;
    this.problems = problems;
  }

  void resolve(List<Entry> initcalls) {
    problems.addAll(symbols.duplicates());
    for (Entry initcall : initcalls) {
      for (Import wanted : Import.allOf(initcall.row())) {
        Prerequisites.of(initcall).imports.add(wanted);
        if (!wanted.isKernel()) {
          bind(initcall, wanted);
        }
      }
    }
  }

  private void bind(Entry initcall, Import wanted) {
    Row importer = initcall.row();
    Definition definition = symbols.get(wanted.symbol());
    wanted.definition = definition;
    if (definition == null) {
      if (!wanted.isWeak()) {
        problems.add(unknown(importer, wanted));
      }
      return;
    }
    checkNamespace(importer, wanted, definition);
    if (checkType(importer, wanted, definition)) {
      checkVersions(importer, wanted, definition);
    }
    if (definition instanceof Definition.Exported exported && exported.producer() != null) {
      String relation = "imports the symbol \"" + wanted.symbol() + "\"";
      dependencies.depend(initcall, List.of(exported.producer()), !wanted.isWeak(), relation);
    }
  }

  private String unknown(Row importer, Import wanted) {
    return "unknown symbol \""
        + wanted.symbol()
        + "\", imported by "
        + importer
        + "; add the jar that exports it, or make the parameter an Optional"
        + Spelling.suggestion(wanted.symbol(), symbols.names());
  }

  private void checkNamespace(Row importer, Import wanted, Definition definition) {
    String namespace = definition.namespace();
    if (!namespace.isEmpty() && !namespace.equals(wanted.namespace)) {
      problems.add(
          importer
              + " uses "
              + about(wanted, definition)
              + " from the namespace "
              + namespace
              + ", but does not import it; add namespace = \""
              + namespace
              + "\" to its @Symbol");
    }
  }

  private boolean checkType(Row importer, Import wanted, Definition definition) {
    boolean sameName = wanted.typeName.equals(definition.typeName());
    if (sameName
        && definition instanceof Definition.Exported exported
        && Objects.equals(importer.loader(), exported.entry().row().loader())) {
      return true;
    }
    Class<?> expected = importer.type(wanted.typeName);
    Class<?> actual = definition.type();
    if (expected == null || actual == null || expected.isAssignableFrom(actual)) {
      return true;
    }
    problems.add(
        "wrong type: "
            + importer
            + " imports "
            + about(wanted, definition)
            + " as "
            + wanted.typeName
            + (sameName
                ? ", but each has its own copy of that type; move the type into the host"
                : ", but its type is " + definition.typeName() + "; make the two agree"));
    return false;
  }

  private void checkVersions(Row importer, Import wanted, Definition definition) {
    if (wanted.versions.isEmpty() || isUnversioned(importer, wanted, definition)) {
      return;
    }
    Collection<String> offered = definition.versions();
    Set<String> lacking = new TreeSet<>();
    for (String version : wanted.versions) {
      if (!offered.contains(version)) {
        lacking.add(MethodVersion.methodName(version));
      }
    }
    if (!lacking.isEmpty()) {
      problems.add(
          importer
              + " disagrees about version of "
              + about(wanted, definition)
              + ": the owner's "
              + wanted.typeName
              + " lacks or has changed "
              + String.join(", ", lacking)
              + "; build both against one version of that interface");
    }
  }

  /** A provided symbol is versioned by reflection, which cannot see past an obfuscator. */
  private static boolean isUnversioned(Row importer, Import wanted, Definition definition) {
    if (definition instanceof Definition.Exported) {
      return false;
    }
    Class<?> type = importer.type(wanted.typeName);
    return type == null || !type.getName().equals(wanted.typeName);
  }

  private static String about(Import wanted, Definition definition) {
    return "symbol \"" + wanted.symbol() + "\" of " + definition;
  }
}
