package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.IF_CONFIG;

import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.format.Condition;
import dev.initcall.internal.format.RowBuilder;
import dev.initcall.internal.message.CompileMessage;
import dev.initcall.internal.rules.model.AnnotationUse;
import dev.initcall.internal.rules.model.Declaration;

/** Reads {@code @IfConfig} from an entry, the classes around it and its package. */
final class ConditionRules {
  private ConditionRules() {}

  static void addTo(RowBuilder row, Subject subject) {
    add(row, subject, subject.marks);
    for (Declaration each = subject.declaration.enclosing();
        each != null;
        each = each.enclosing()) {
      add(row, subject, subject.rules.marksOn(each));
    }
    add(row, subject, new Marks(subject.owner.packageAnnotations(), subject.types));
  }

  private static void add(RowBuilder row, Subject subject, Marks marks) {
    subject.doubtUnless(marks.isComplete());
    for (AnnotationUse ifConfig : marks.all(IF_CONFIG)) {
      for (String expression : ifConfig.all("value", String.class)) {
        add(row, subject, expression, ifConfig.flag("byDefault"));
      }
    }
  }

  /** A value that the build's configuration gives a symbol becomes its default in the row. */
  private static void add(RowBuilder row, Subject subject, String expression, boolean byDefault) {
    Condition condition = Condition.of(expression, byDefault);
    String value = subject.rules.config.get(condition.symbol());
    if (!Names.isConfigSymbol(condition.symbol())) {
      subject.refuse(CompileMessage.CONFIG_SYMBOL, expression);
    } else if (value != null && !ConfigFile.isSwitch(value)) {
      subject.refuse(CompileMessage.CONFIG_VALUE, condition.symbol(), value);
    } else if (value != null) {
      condition = Condition.of(expression, ConfigFile.isOn(value));
      if (!condition.holds(value)) {
        row.omit();
      }
    }
    row.condition(condition);
  }
}
