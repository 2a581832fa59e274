package dev.initcall.internal.link;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Sections;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes what {@link StoredImage} reads. */
public final class ImageWriter {
  private final Image image;
  private final Map<Entry, Integer> ids = new HashMap<>();
  private final List<Integer> numbers = new ArrayList<>();
  private final List<String> texts = new ArrayList<>();

  private ImageWriter(Image image) {
    this.image = image;
  }

  /** Links the host, and stores the result in its linked folder if a start could use it. */
  public static void write(Host host, String folder) throws IOException {
    Discovery found = host.found();
    Settings settings = host.settings();
    String inputs = StoredImage.inputs(found, settings);
    // Only the ordinary link step warns of a name in the order that matches nothing.
    if (inputs == null
        || (settings.namesEntries()
            && !new UnmatchedNames(found.tables()).faultsOf(settings).isEmpty())) {
      return;
    }
    ImageWriter writer = new ImageWriter(Linker.link(found, settings, LinkMap.EMPTY, null));
    writer.texts.add(inputs);
    writer.addEntries(found.tables());
    writer.addSections();
    writer.addPlan();
    Tape.write(new File(folder, StoredImage.FILE), writer.numbers, writer.texts);
  }

  /** Keeps the order in which the linker makes entries, since the first of a class is primary. */
  private void addEntries(List<Table> tables) {
    IdentityHashMap<Table, Entry[]> byRow = new IdentityHashMap<>();
    for (Table table : tables) {
      byRow.put(table, new Entry[table.rows().size()]);
    }
    List<Entry> all = image.entries();
    for (Entry entry : all) {
      Objects.requireNonNull(byRow.get(entry.table()))[entry.index()] = entry;
    }
    numbers.add(all.size());
    for (boolean initcalls : new boolean[] {true, false}) {
      for (int table = 0; table < tables.size(); table++) {
        for (Entry entry : Objects.requireNonNull(byRow.get(tables.get(table)))) {
          if (entry != null && initcalls == (entry.slot() != Sections.NO_SLOT)) {
            ids.put(entry, ids.size());
            int off = entry.offReason() == null ? 0 : 1;
            Collections.addAll(numbers, table, entry.index(), entry.slot(), entry.rank(), off);
          }
        }
      }
    }
  }

  private void addSections() {
    List<Entry> initcalls = new ArrayList<>(image.initcalls());
    Collections.sort(initcalls);
    addList(initcalls);
    numbers.add(image.sectionNames().size());
    for (String name : image.sectionNames()) {
      addList(image.section(name));
    }
  }

  /** A plan with problems is left to the start, whose messages name the folder's present place. */
  private void addPlan() {
    numbers.add(image.problems().isEmpty() ? 1 : 0);
    if (!image.problems().isEmpty() || !image.isPlanned()) {
      return;
    }
    addList(image.initcalls());
    List<Entry> waiting = image.entries();
    waiting.retainAll(image.allPrerequisites().keySet());
    addList(waiting);
    for (Entry entry : waiting) {
      Prerequisites prerequisites = Objects.requireNonNull(image.prerequisites(entry));
      addList(prerequisites.waitsFor);
      addTexts(prerequisites.needs);
      numbers.add(prerequisites.imports.size());
      for (Import each : prerequisites.imports) {
        numbers.add(
            each.definition() instanceof Definition.Exported export
                ? idOf(export.entry())
                : StoredImage.NO_ENTRY);
      }
    }
    addTexts(image.unmatched());
  }

  private void addList(List<Entry> entries) {
    numbers.add(entries.size());
    for (Entry entry : entries) {
      numbers.add(idOf(entry));
    }
  }

  private void addTexts(List<String> more) {
    numbers.add(more.size());
    texts.addAll(more);
  }

  private int idOf(Entry entry) {
    return Objects.requireNonNull(ids.get(entry));
  }
}
