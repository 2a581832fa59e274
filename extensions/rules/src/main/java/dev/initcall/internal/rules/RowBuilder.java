package dev.initcall.internal.rules;

import dev.initcall.internal.format.Cells;
import dev.initcall.internal.format.Condition;
import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.format.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Writes the {@link Cells} of one row. Conditions come first and parameters last, in whatever order
 * the methods are called.
 */
final class RowBuilder {
  private final List<String> head;
  private final SortedMap<String, List<String>> conditions = new TreeMap<>();
  private final List<String> attributes = new ArrayList<>();
  private final List<String> parameters = new ArrayList<>();

  /** Starts a row. The member is empty for a class. */
  RowBuilder(String section, String owner, String kind, String member, int position) {
    String digits = Integer.toString(position);
    String zeros =
        Cells.POSITION_OF_CLASS.substring(0, Cells.POSITION_OF_CLASS.length() - digits.length());
    head =
        Arrays.asList(
            ":" + section,
            owner,
            ":" + owner + zeros + digits,
            member.isEmpty() ? kind : kind + " " + member);
  }

  /** Says that the section's name is that of a class. */
  void sectionIsNamedByType() {
    head.set(Cells.SECTION, head.get(Cells.SECTION).substring(1));
  }

  void condition(Condition condition) {
    if (condition.isClass()) {
      addCondition(condition.negated() ? Cells.UNLESS_CLASS : Cells.IF_CLASS, condition.symbol());
    } else {
      addCondition(
          (condition.value() == null ? Cells.IF : Cells.IF_VALUE) + " " + condition.encode());
    }
  }

  void leaveOutOfBuild() {
    addCondition(Cells.OMITTED);
  }

  void flag(String keyword, boolean isSet) {
    if (isSet) {
      attributes.add(keyword);
    }
  }

  void priority(int priority) {
    if (priority != 0) {
      attributes.add(Cells.PRIORITY + " " + priority);
    }
  }

  void className(String keyword, String name) {
    Collections.addAll(attributes, keyword, name);
  }

  void text(String keyword, String text) {
    attributes.add(keyword + " " + text);
  }

  void namespace(String namespace) {
    addNamespace(attributes, namespace);
  }

  void versions(List<String> versions) {
    addVersions(attributes, versions);
  }

  void parameter(Parameter parameter) {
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

  Row build() {
    List<String> cells = new ArrayList<>(head);
    for (List<String> condition : conditions.values()) {
      cells.addAll(condition);
    }
    cells.addAll(attributes);
    cells.addAll(parameters);
    return Row.decode(new String[][] {cells.toArray(new String[0])}).get(0);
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
