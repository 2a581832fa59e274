package dev.initcall.processor;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.message.CompileMessage;
import dev.initcall.internal.rules.RowWithCode;
import dev.initcall.processor.read.FinalChecks;
import dev.initcall.processor.read.Options;
import dev.initcall.processor.read.Reporter;
import dev.initcall.processor.read.Round;
import dev.initcall.processor.write.GeneratedTable;
import dev.initcall.processor.write.Output;
import dev.initcall.processor.write.PreviousBuild;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * The rounds of one module. Its tables cover the classes being compiled and those that an earlier
 * build left in the output, so that a partial rebuild ends as a clean one would.
 */
final class Compilation {
  private final ProcessingEnvironment environment;
  private final String module;
  private final Output output;
  private final PreviousBuild previous;
  private final Options options;
  private final Reporter reporter;

  /** Top-level classes: all that came as input, and all that are still to be read. */
  private final Set<String> inputs = new HashSet<>();

  private final SortedSet<String> unread = new TreeSet<>();

  /** The indexed annotations whose class lists are still to be declared. */
  private final SortedSet<String> undeclared;

  private final Catalogue catalogue = new Catalogue();
  private final Set<String> written = new HashSet<>();
  private boolean firstRound = true;

  Compilation(
      ProcessingEnvironment environment,
      String module,
      Output output,
      Options options,
      Reporter reporter)
      throws IOException {
    this.environment = environment;
    this.module = module;
    this.output = output;
    this.options = options;
    undeclared = new TreeSet<>(options.indexed());
    this.reporter = reporter;
    previous = PreviousBuild.in(output);
    unread.addAll(previous.survivingClasses());
  }

  void process(List<TypeElement> roots, RoundEnvironment state) throws IOException {
    roots.forEach(root -> inputs.add(root.getQualifiedName().toString()));
    Round round =
        new Round(environment, module, options, previous.positionsOutside(inputs), reporter);
    Map<String, TypeElement> classes = new HashMap<>();
    for (TypeElement root : roots) {
      classes.put(root.getQualifiedName().toString(), root);

      // Until a generated macro exists, javac hides its uses.
      if (!firstRound && round.declaresMacro(root)) {
        unread.addAll(inputs);
      }
    }

    unread.addAll(classes.keySet());
    read(round, classes, state.processingOver());
    declareIndexed(round, state.processingOver());
    firstRound = false;

    if (state.processingOver()) {
      new FinalChecks(round, reporter).check(catalogue.rows(), inputs);
      warnOfDroppedIndexes();
    }
    if (!reporter.hasErrors() && !state.errorRaised()) {
      write(round, classes, state.processingOver());
    }
  }

  private void read(Round round, Map<String, TypeElement> classes, boolean isLast) {
    catalogue.startBatch();
    for (String name : List.copyOf(unread)) {
      Optional<TypeElement> type =
          Optional.ofNullable(classes.get(name)).or(() -> round.classes.find(name));
      if (type.isEmpty()) {
        // An input that cannot be found again is a compact source file, which has been read.
        if (!inputs.contains(name)) {
          reporter.error(CompileMessage.OUTPUT_NOT_ON_CLASS_PATH, name);
        }
        unread.remove(name);
      } else if (!(firstRound && round.awaitsLombok(type.get()))) {
        Optional<List<RowWithCode>> rows = round.read(type.get(), inputs.contains(name), isLast);
        if (rows.isPresent()) {
          catalogue.put(name, rows.get());
          unread.remove(name);
        }
      }
    }
  }

  /**
   * The declarations go beside the module's first class, which a marker keeps known to a partial
   * rebuild.
   */
  private void declareIndexed(Round round, boolean isLast) {
    if (undeclared.isEmpty()) {
      return;
    }
    Optional<TypeElement> host =
        Stream.concat(inputs.stream(), previous.survivingClasses().stream())
            .filter(name -> !name.contains(TableFormat.CLASS_PREFIX))
            .sorted()
            .findFirst()
            .flatMap(round.classes::find);
    for (String annotation : host.isPresent() ? List.copyOf(undeclared) : List.<String>of()) {
      Optional<List<RowWithCode>> rows = round.readIndexed(annotation, host.orElseThrow());
      if (rows.isPresent()) {
        catalogue.put("@" + annotation, rows.get());
        undeclared.remove(annotation);
      } else if (isLast) {
        reporter.error(
            CompileMessage.INDEX,
            annotation,
            "is not on the class path; correct the name, or add its jar");
      }
    }
  }

  /**
   * A build of all classes may drop an index on purpose. A partial one has more likely lost the
   * option.
   */
  private void warnOfDroppedIndexes() {
    for (String annotation : previous.indexed()) {
      boolean isKept =
          options.indexed().stream()
              .anyMatch(name -> name.replace('$', '.').equals(annotation.replace('$', '.')));
      if (!isKept && !inputs.containsAll(previous.survivingClasses())) {
        reporter.warn(CompileMessage.INDEX_DROPPED, annotation);
      }
    }
  }

  /** Sources go out as early as they can: javac warns of one written in the last round. */
  private void write(Round round, Map<String, TypeElement> classes, boolean isLast)
      throws IOException {
    List<GeneratedTable> tables = catalogue.tables();
    if (!tables.isEmpty() && !output.hasFolder()) {
      reporter.error(CompileMessage.NO_OUTPUT_FOLDER);
      return;
    }
    for (GeneratedTable table : tables) {
      // A table's name is a hash of its contents, so one that is there already is up to date.
      if (written.add(table.name())
          && !inputs.contains(table.name())
          && !output.hasClass(table.name())) {
        List<Element> origins = new ArrayList<>();
        for (String name : table.topLevelClasses()) {
          Optional.ofNullable(classes.get(name))
              .or(() -> round.classes.find(name))
              .ifPresent(origins::add);
        }
        output.writeSource(table, origins);
      }
    }
    if (isLast) {
      output.replaceTables(previous, tables);
    }
  }
}
