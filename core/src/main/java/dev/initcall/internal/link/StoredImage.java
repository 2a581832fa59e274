package dev.initcall.internal.link;

import dev.initcall.internal.discover.Discovery;
import dev.initcall.internal.discover.Table;
import dev.initcall.internal.format.Parameter;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of the link step, which {@code initcall link} stores so that a start need not repeat
 * it. {@link ImageWriter} writes the parts in the order in which they are read here.
 *
 * <p>The choice and order of the entries hold while the {@link #inputs} are the same. Conditions
 * are always decided anew. The plan holds only while they switch the same entries off, and the
 * program provides no symbol.
 *
 * <p>The format has no version: the file is read only beside the jars that it was written for, and
 * so by the core that wrote it.
 */
public final class StoredImage {
  public static final String FILE = "initcall.image";

  /** An entry's table, row, slot and rank, and 1 if it is switched off. */
  private static final int NUMBERS_PER_ENTRY = 5;

  static final int NO_ENTRY = -1;

  private final Tape tape;
  private final Entry[] entries;
  private boolean switchesAgree = true;

  private StoredImage(Tape tape) {
    this.tape = tape;
    entries = new Entry[tape.number()];
  }

  /** Returns null if the folder has nothing for these inputs. */
  static @Nullable StoredImage open(String folder, Discovery found, Settings settings) {
    String inputs = inputs(found, settings);
    Tape tape;
    try {
      tape = inputs == null ? null : Tape.read(new File(folder, FILE));
    } catch (IOException e) {
      return null; // The ordinary link step gives the same result.
    }
    return tape != null && tape.text().equals(inputs) ? new StoredImage(tape) : null;
  }

  /** Returns all that decides the choice and order of entries, or null if that is never stored. */
  static @Nullable String inputs(Discovery found, Settings settings) {
    boolean storable =
        found.isAsLinked()
            && found.problems().isEmpty()
            && settings.include().isEmpty()
            && settings.exclude().isEmpty()
            && settings.substituted().isEmpty()
            && settings.scan().isEmpty()
            && settings.services().isEmpty();
    if (!storable) {
      return null;
    }
    // Whether an import fits its symbol may depend on the JDK's types.
    StringBuilder inputs = new StringBuilder(String.valueOf(System.getProperty("java.version")));
    for (String name : settings.order()) {
      inputs.append('\n').append(name);
    }
    return inputs.toString();
  }

  /** Returns what {@link Linker#link} would. This can be called once. */
  Image link(Discovery found, Settings settings) {
    Linker linker = new Linker(found, settings, LinkMap.EMPTY, null);
    readEntries(linker, found.tables().toArray(new Table[0]));
    List<Entry> initcalls = readList();
    Map<String, List<Entry>> sections = new LinkedHashMap<>();
    for (int left = tape.number(); left > 0; left--) {
      List<Entry> section = readList();
      sections.put(section.get(0).row().section(), section);
    }
    Image unplanned = linker.unplanned(initcalls, sections);
    boolean planHolds =
        tape.number() == 1
            && switchesAgree
            && settings.provided().isEmpty()
            && unplanned.problems().isEmpty();
    if (!planHolds) {
      return linker.plan(unplanned);
    }
    return tape.isAtEnd() ? unplanned : new Image(unplanned, readPlan());
  }

  private void readEntries(Linker linker, Table[] tables) {
    int[] numbers = tape.numbers(entries.length * NUMBERS_PER_ENTRY);
    for (int i = 0, at = 0; i < entries.length; i++, at += NUMBERS_PER_ENTRY) {
      Entry entry =
          linker.readmit(tables[numbers[at]], numbers[at + 1], numbers[at + 2], numbers[at + 3]);
      switchesAgree &= (entry.offReason() != null) == (numbers[at + 4] == 1);
      entries[i] = entry;
    }
  }

  private Plan readPlan() {
    List<Entry> order = Collections.unmodifiableList(readList());
    Map<Entry, Prerequisites> all = new HashMap<>();
    for (Entry entry : readList()) {
      Prerequisites prerequisites = new Prerequisites();
      prerequisites.waitsFor.addAll(readList());
      prerequisites.needs.addAll(tape.texts());
      int[] exports = tape.numbers(tape.number());
      List<Parameter> parameters = exports.length == 0 ? List.of() : entry.row().parameters();
      for (int i = 0; i < exports.length; i++) {
        Definition definition =
            exports[i] == NO_ENTRY ? null : new Definition.Exported(entries[exports[i]]);
        prerequisites.imports.add(new Import(parameters.get(i), definition));
      }
      all.put(entry, prerequisites);
    }
    return new Plan(order, all, List.of(), List.of(), tape.texts());
  }

  private List<Entry> readList() {
    int[] numbers = tape.numbers(tape.number());
    Entry[] list = new Entry[numbers.length];
    for (int i = 0; i < list.length; i++) {
      list[i] = entries[numbers[i]];
    }
    return Arrays.asList(list);
  }
}
