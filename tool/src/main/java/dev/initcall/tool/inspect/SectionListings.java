package dev.initcall.tool.inspect;

import dev.initcall.internal.format.Parameter;
import dev.initcall.internal.format.Row;
import dev.initcall.internal.link.Entry;
import dev.initcall.internal.link.Image;
import dev.initcall.internal.link.LinkMap;
import dev.initcall.tool.inspect.SectionMap.Line;
import dev.initcall.tool.inspect.SectionMap.Section;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Makes the listings of {@code map}. */
final class SectionListings {
  private SectionListings() {}

  /** Lists the application's levels, then each module's, and then all other sections. */
  static List<Section> of(LinkMap map) {
    List<Section> sections = new ArrayList<>();
    Set<String> names = new TreeSet<>();
    for (Image image : map.images()) {
      for (List<Entry> level : image.levels()) {
        sections.add(new Section(level.get(0).row().section(), initcallLines(level)));
      }
      names.addAll(image.sectionNames());
    }
    for (String name : names) {
      List<Entry> entries = map.section(name);
      entries.removeIf(entry -> entry.row().isDeclaration());
      sections.add(new Section(name, entries.stream().map(entry -> line(entry, null)).toList()));
    }
    return sections;
  }

  private static List<Line> initcallLines(List<Entry> level) {
    List<Line> lines = new ArrayList<>();
    Map<Entry, Integer> positions = new HashMap<>();
    Entry latest = level.get(0); // Of those listed so far, it is the last in the link order.
    for (Entry initcall : level) {
      boolean overtaken = initcall.compareTo(latest) < 0;
      latest = overtaken ? latest : initcall;
      Optional<Entry> lastAwaited =
          initcall.waitsFor().stream()
              .filter(positions::containsKey)
              .max(Comparator.comparing(each -> positions.getOrDefault(each, 0)));
      lines.add(line(initcall, overtaken ? lastAwaited.map(Entry::name).orElse(null) : null));
      positions.put(initcall, positions.size());
    }
    return lines;
  }

  private static Line line(Entry entry, @Nullable String movedAfter) {
    Row row = entry.row();
    List<String> attributes = new ArrayList<>();
    addIf(!row.givenName().isEmpty(), "name=" + row.givenName(), attributes);
    row.keys().forEach(key -> attributes.add("key=" + key));
    addIf(entry.module() != null, "module=" + entry.module(), attributes);
    addIf(row.priority() != 0, "priority=" + row.priority(), attributes);
    row.before().forEach(name -> attributes.add("before=" + name));
    // An initcall's imports are not listed, since its place in the order shows them.
    boolean isInitcall = entry.row().isInitcall();
    for (Parameter wanted : row.parameters()) {
      String attribute = (wanted.isWeak() ? "weak-import=" : "import=") + wanted.symbol();
      addIf(!isInitcall && !wanted.isKernel(), attribute, attributes);
    }
    addIf(row.isClassList(), "class", attributes);
    addIf(row.isService(), "service", attributes);
    addIf(row.isCritical(), "critical", attributes);
    addIf(row.isParallel(), "parallel", attributes);
    addIf(row.isEarly(), "early", attributes);
    return new Line(row.name(), jarOf(entry), attributes, entry.offReason(), movedAfter);
  }

  /** Returns the name of a row's jar or folder without its path, which differs between machines. */
  static String jarOf(Entry entry) {
    return new File(entry.table().origin()).getName();
  }

  private static void addIf(boolean holds, String attribute, List<String> attributes) {
    if (holds) {
      attributes.add(attribute);
    }
  }
}
