package dev.initcall.internal.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Writes the cells of one row. Conditions come first and parameters last, whatever the calls'
 * order.
 */
public final class RowBuilder {
  /** Positions are padded to this many digits, so that they sort as text. */
  private static final int POSITION_DIGITS = 6;

  /** What a row stands for. */
  public enum Kind {
    CLASS(Cells.CLASS),
    FIELD(Cells.FIELD),
    METHOD(Cells.METHOD),
    DECLARATION(Cells.DECLARATION);

    private final String keyword;

    Kind(String keyword) {
      this.keyword = keyword;
    }
  }

  /** The attributes that a row either has or lacks. {@link Row} says what each means. */
  public enum Flag {
    SHARED(Cells.SHARED),
    INJECTED(Cells.INJECTED),
    CRITICAL(Cells.CRITICAL),
    PARALLEL(Cells.PARALLEL),
    PRODUCED(Cells.PRODUCED),
    EARLY(Cells.EARLY),
    WEAK(Cells.WEAK),
    NAMED_BY_TYPE(Cells.NAMED_BY_TYPE),
    CLASS_LIST(Cells.CLASS_LIST),
    INDEXED(Cells.INDEXED),
    SERVICE(Cells.SERVICE),
    OBJECT(Cells.OBJECT),
    /** The class has no method to call. Only a check reads this: the table's call does nothing. */
    NO_INIT(Cells.NO_INIT);

    private final String keyword;

    Flag(String keyword) {
      this.keyword = keyword;
    }
  }

  private final String section;
  private final List<String> head;
  private final SortedMap<String, List<String>> conditions = new TreeMap<>();
  private final List<String> attributes = new ArrayList<>();
  private final List<String> parameters = new ArrayList<>();

  /** Starts a row. The member is empty for a class. */
  public RowBuilder(String section, String owner, Kind kind, String member, int position) {
    this.section = section;
    String digits = Integer.toString(position);
    String sortKey = ":" + owner + " " + "0".repeat(POSITION_DIGITS - digits.length()) + digits;
    head =
        Arrays.asList(
            ":" + section,
            owner,
            sortKey,
            member.isEmpty() ? kind.keyword : kind.keyword + " " + member);
  }

  /** Says that the section's name is that of a class. */
  public void sectionIsNamedByType() {
    head.set(Cells.SECTION, section);
  }

  public void condition(Condition condition) {
    if (condition.isClass()) {
      addCondition(condition.negated() ? Cells.UNLESS_CLASS : Cells.IF_CLASS, condition.symbol());
    } else {
      addCondition(
          (condition.value() == null ? Cells.IF : Cells.IF_VALUE) + " " + condition.encode());
    }
  }

  public void omit() {
    addCondition(Cells.OMITTED);
  }

  public void flag(Flag flag, boolean isSet) {
    if (isSet) {
      attributes.add(flag.keyword);
    }
  }

  public void priority(int priority) {
    if (priority != 0) {
      attributes.add(Cells.PRIORITY + " " + priority);
    }
  }

  public void before(String name) {
    Collections.addAll(attributes, Cells.BEFORE, name);
  }

  public void after(String name) {
    Collections.addAll(attributes, Cells.AFTER, name);
  }

  public void needs(String name) {
    Collections.addAll(attributes, Cells.NEEDS, name);
  }

  public void type(String name) {
    Collections.addAll(attributes, Cells.TYPE, name);
  }

  public void ownType(String name) {
    Collections.addAll(attributes, Cells.IS, name);
  }

  public void key(String key) {
    attributes.add(Cells.KEY + " " + key);
  }

  public void givenName(String name) {
    attributes.add(Cells.NAME + " " + name);
  }

  public void takes(String kind) {
    attributes.add(Cells.TAKES + " " + kind);
  }

  public void namespace(String namespace) {
    addNamespace(attributes, namespace);
  }

  public void versions(List<String> versions) {
    addVersions(attributes, versions);
  }

  public void parameter(Parameter parameter) {
    if (parameter.isKernel()) {
      parameters.add(Cells.KERNEL);
      return;
    }
    parameters.add(
        parameter.isSymbolNamedByType() ? Cells.IMPORT : Cells.IMPORT + " " + parameter.symbol());
    parameters.add(parameter.type());
    if (parameter.isWeak()) {
      parameters.add(Cells.WEAK);
    }
    addNamespace(parameters, parameter.namespace());
    addVersions(parameters, parameter.versions());
  }

  public Row build() {
    List<String> cells = new ArrayList<>(head);
    for (List<String> condition : conditions.values()) {
      cells.addAll(condition);
    }
    cells.addAll(attributes);
    cells.addAll(parameters);
    return new Row(cells.toArray(new String[0]), section);
  }

  /** Conditions are kept sorted, and each only once. */
  private void addCondition(String... cells) {
    conditions.put(String.join(" ", cells), List.of(cells));
  }

  private static void addNamespace(List<String> cells, String namespace) {
    if (!namespace.isEmpty()) {
      cells.add(Cells.NAMESPACE + " " + namespace);
    }
  }

  private static void addVersions(List<String> cells, List<String> versions) {
    for (String version : versions) {
      cells.add(Cells.VERSION + " " + version);
    }
  }
}
