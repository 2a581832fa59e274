package ordering;

import dev.initcall.SectionEntry;
import dev.initcall.SectionTable;
import dev.initcall.annotations.AliasFor;
import dev.initcall.annotations.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

public class Ordering {
  @Section(type = Rule.class)
  @interface Order {
    @AliasFor(annotation = Section.class, attribute = "priority")
    int value();
  }

  interface Rule {
    default int order() {
      throw new AssertionError("an annotated rule is not asked");
    }
  }

  @Order(10)
  static class Trim implements Rule {}

  @Section(type = Rule.class)
  static class Unported implements Rule {
    @Override
    public int order() {
      return 20;
    }
  }

  static List<SectionEntry<Rule>> sortedRules() {
    List<SectionEntry<Rule>> rules = new ArrayList<>(SectionTable.load(Rule.class).entries());
    rules.sort(Comparator.comparingInt(Ordering::orderOf));
    return rules;
  }

  static int orderOf(SectionEntry<Rule> entry) {
    return entry.annotation(Order.class).map(Order::value).orElseGet(() -> entry.get().order());
  }

  public static void main(String[] args) {
    System.out.println(sortedRules());
  }
}
