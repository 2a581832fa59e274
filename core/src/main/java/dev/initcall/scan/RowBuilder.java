package dev.initcall.scan;

import dev.initcall.internal.config.Names;
import dev.initcall.internal.format.Condition;
import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import io.github.classgraph.ClassInfo;
import io.github.classgraph.PackageInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Assembles one row: its cells, and the code behind {@code value} and {@code call}. */
final class RowBuilder {
  final Subject subject;
  @Nullable Code value;
  @Nullable Code call;
  private final List<String> cells = new ArrayList<>();

  RowBuilder(Subject subject, String section) {
    this.subject = subject;
    add(":" + section)
        .add(subject.owner())
        .add(TableFormat.orderCell(subject.owner(), subject.position()))
        .add(subject.kindCell());
    cells.addAll(conditions());
  }

  RowBuilder add(String cell) {
    cells.add(cell);
    return this;
  }

  RowBuilder addIf(boolean condition, String cell) {
    return condition ? add(cell) : this;
  }

  RowBuilder addType(String keyword, String type) {
    return add(keyword).add(Types.boxed(type));
  }

  void addVersions(String type) {
    for (String version : subject.types().methodVersions(type)) {
      add(TableFormat.METHOD_VERSION + version);
    }
  }

  String[] cells() {
    return cells.toArray(new String[0]);
  }

  /** Those of the entry, the classes around it and its package. */
  private SortedSet<String> conditions() {
    List<Mark> marks = new ArrayList<>(subject.marks().all(AnnotationNames.IF_CONFIG));
    for (ClassInfo each : Types.withOuterClasses(subject.type())) {
      marks.addAll(Marks.on(each).all(AnnotationNames.IF_CONFIG));
    }
    PackageInfo home = subject.type().getPackageInfo();
    if (home != null) {
      marks.addAll(Marks.of(home.getAnnotationInfo()).all(AnnotationNames.IF_CONFIG));
    }
    SortedSet<String> conditions = new TreeSet<>();
    for (Mark mark : marks) {
      for (String expression : mark.texts("value")) {
        Condition condition = Condition.of(expression, mark.flag("byDefault"));
        if (!Names.isConfigSymbol(condition.symbol())) {
          subject.fault(
              "has the condition \"" + expression + "\"; write CONFIG_NAME or !CONFIG_NAME");
        }
        conditions.add(TableFormat.IF + condition.encode());
      }
    }
    return conditions;
  }
}
