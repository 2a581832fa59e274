package dev.initcall.processor.read;

import dev.initcall.internal.config.ConfigFile;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.format.Condition;
import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;

/** Reads {@code @IfConfig} from an entry, the classes around it and its package. */
final class ConditionReader {
  private ConditionReader() {}

  /** A cell for each condition, with the build's value as its default, and whether to omit. */
  static List<String> cells(Subject subject) {
    SortedSet<String> cells = new TreeSet<>();
    for (Element each = subject.element;
        each != null && !(each instanceof ModuleElement);
        each = each.getEnclosingElement()) {
      Marks marks = each.equals(subject.element) ? subject.marks : Marks.on(each);
      for (Mark mark : marks.all(AnnotationNames.IF_CONFIG)) {
        for (String expression : mark.texts("value")) {
          add(subject, expression, mark.flag("byDefault"), cells);
        }
      }
    }
    return new ArrayList<>(cells);
  }

  private static void add(
      Subject subject, String expression, boolean byDefault, SortedSet<String> cells) {
    Condition condition = Condition.of(expression, byDefault);
    String value = subject.round.config.values().get(condition.symbol());
    if (!Names.isConfigSymbol(condition.symbol())) {
      subject.error(Message.CONFIG_SYMBOL, expression);
    } else if (value != null && !ConfigFile.isSwitch(value)) {
      subject.error(Message.CONFIG_VALUE, condition.symbol(), value);
    } else if (value != null) {
      condition = Condition.of(expression, ConfigFile.isOn(value));
      if (!condition.holds(value)) {
        cells.add(TableFormat.OMITTED);
      }
    }
    cells.add(TableFormat.IF + condition.encode());
  }
}
