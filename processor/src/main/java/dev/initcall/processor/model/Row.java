package dev.initcall.processor.model;

import dev.initcall.internal.format.Sections;
import dev.initcall.rules.TableFormat;
import java.util.ArrayList;
import java.util.List;

/**
 * One entry in one section.
 *
 * @param kind the cell that gives the entry's kind and member
 * @param position its place among the entries of its class
 * @param attributes the cells after the four fixed ones
 * @param types those that the runtime may ask the table for, by name
 * @param confined whether the code compiles only in the package of the entry's class
 */
public record Row(
    String section,
    TypeRef owner,
    String kind,
    int position,
    List<String> attributes,
    List<Code> code,
    List<TypeRef> types,
    boolean confined)
    implements Comparable<Row> {

  /** The field's or method's name; empty for a class. */
  public String member() {
    int space = kind.indexOf(' ');
    return space < 0 ? "" : kind.substring(space + 1);
  }

  public String name() {
    return owner.canonicalName() + (member().isEmpty() ? "" : "." + member());
  }

  public int slot() {
    return Sections.slot(section);
  }

  public List<String> cells() {
    String className = owner.canonicalName();
    List<String> cells = new ArrayList<>();
    cells.add(":" + section);
    cells.add(className);
    cells.add(TableFormat.orderCell(className, position));
    cells.add(kind);
    cells.addAll(attributes);
    return cells;
  }

  /** The class name that follows each occurrence of the keyword. */
  public List<String> classNames(String keyword) {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < attributes.size(); i++) {
      if (attributes.get(i).equals(keyword)) {
        names.add(attributes.get(i + 1));
      }
    }
    return names;
  }

  /** Groups rows by section, in the order in which the runtime wants them. */
  @Override
  public int compareTo(Row other) {
    if (!section.equals(other.section)) {
      int bySlot = Integer.compareUnsigned(slot(), other.slot());
      return bySlot != 0 ? bySlot : section.compareTo(other.section);
    }
    int byClass = owner.canonicalName().compareTo(other.owner.canonicalName());
    return byClass != 0 ? byClass : Integer.compare(position, other.position);
  }
}
