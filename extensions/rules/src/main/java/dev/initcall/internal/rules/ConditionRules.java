package dev.initcall.internal.rules;

import static dev.initcall.internal.rules.OwnAnnotations.IF_CLASS;
import static dev.initcall.internal.rules.OwnAnnotations.IF_CONFIG;

import dev.initcall.internal.config.ConfigValue;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.format.Cells;
import dev.initcall.internal.format.Condition;
import dev.initcall.internal.model.AnnotationUse;
import dev.initcall.internal.model.Declaration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Reads {@code @IfConfig} and {@code @IfClass} from an entry, the classes around it and its
 * package.
 */
final class ConditionRules {
  /**
   * The text that may follow the {@code =} of a condition. Unless it is quoted, it must not look
   * like an expression: it has no {@code &&} or {@code ||}, no space at an end and no second {@code
   * =} in front.
   */
  private static final String VALUE =
      "(?s)\"([^\"\\\\]|\\\\.)*\"|(?![=\"\\s])(?!.*(&&|\\|\\||\\s\\z)).*";

  private final Subject subject;

  /** The cells of each condition. A row has them sorted, and each only once. */
  private final Set<List<String>> conditions =
      new TreeSet<>(Comparator.comparing(cells -> String.join(" ", cells)));

  private ConditionRules(Subject subject) {
    this.subject = subject;
  }

  static List<String> cellsOf(Subject subject) {
    ConditionRules found = new ConditionRules(subject);
    found.add(subject.annotations);
    for (Declaration outer = subject.declaration.enclosing();
        outer != null;
        outer = outer.enclosing()) {
      found.add(subject.rules.annotationsOn(outer));
    }
    List<AnnotationUse> ofPackage = subject.owner.packageAnnotations();
    if (!ofPackage.isEmpty()) {
      found.add(new EffectiveAnnotations(ofPackage, subject.rules.macros));
    }
    return found.conditions.stream().flatMap(List::stream).toList();
  }

  private void add(EffectiveAnnotations annotations) {
    subject.markUncertainUnless(annotations.isComplete());
    for (AnnotationUse ifConfig : annotations.all(IF_CONFIG)) {
      for (String expression : ifConfig.all("value", String.class)) {
        addSymbol(expression, ifConfig.flag("byDefault"));
      }
    }
    for (AnnotationUse ifClass : annotations.all(IF_CLASS)) {
      for (String expression : ifClass.all("value", String.class)) {
        String name = expression.substring(expression.startsWith("!") ? 1 : 0);
        if (!Names.isQualifiedName(name) || name.endsWith(".class")) {
          subject.reportError(CompileMessage.CLASS_NAME, expression);
        }
        conditions.add(
            List.of(expression.startsWith("!") ? Cells.UNLESS_CLASS : Cells.IF_CLASS, name));
      }
    }
  }

  /**
   * Adds a condition on a symbol. If the build's configuration sets the symbol, that becomes the
   * row's default, and a row whose condition then fails gets no code.
   */
  private void addSymbol(String expression, boolean byDefault) {
    Condition condition = Condition.of(expression, byDefault);
    ConfigValue configured = subject.rules.config.get(condition.symbol());
    if (!Names.isConfigSymbol(condition.symbol())
        || (condition.value() != null && !condition.value().matches(VALUE))) {
      subject.reportError(CompileMessage.CONFIG_SYMBOL, expression);
    } else if (configured != null && !condition.canBeDecidedBy(configured)) {
      subject.reportError(CompileMessage.CONFIG_VALUE, condition.symbol());
    } else if (configured != null || !byDefault) {

      // An unset symbol counts as n, so that a condition such as CONFIG_A=n holds by default.
      boolean holds = condition.holds(configured != null ? configured : ConfigValue.NOT_SET);
      boolean onByDefault = condition.negated() ? !holds : holds;
      condition = Condition.of(expression, onByDefault);
      if (configured != null && !holds) {
        conditions.add(List.of(Cells.OMITTED));
      }
    }
    String keyword = condition.value() == null ? Cells.IF : Cells.IF_VALUE;
    conditions.add(List.of(keyword + " " + condition.encode()));
  }
}
