package dev.initcall.processor;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.internal.rules.CompileMessage;
import dev.initcall.internal.rules.RowWithCode;
import dev.initcall.processor.read.CompilerKind;
import dev.initcall.processor.read.FinalChecks;
import dev.initcall.processor.read.Options;
import dev.initcall.processor.read.Reporter;
import dev.initcall.processor.read.Round;
import dev.initcall.processor.write.GeneratedTable;
import dev.initcall.processor.write.Output;
import dev.initcall.processor.write.PreviousBuild;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * The rounds of one module. Its tables cover the classes being compiled and those that an earlier
 * build left in the output, so that a partial rebuild ends as a clean one would.
 *
 * <p>Eclipse's builder differs in three ways. It deletes a generated file when the class that it
 * came from changes, so there each class gets a table of its own. It recompiles only what changed,
 * so an error in one class must not keep the others from getting their tables. And it removes an
 * error marker only when it recompiles that class, so no error may depend on an unrelated class.
 */
final class Compilation {
  private final ProcessingEnvironment environment;
  private final String module;
  private final Output output;
  private final PreviousBuild previous;
  private final Options options;
  private final Reporter reporter;
  private final boolean isEclipse;

  /** The top-level classes that are being compiled. */
  private final Set<String> inputs = new HashSet<>();

  /** The top-level classes that are still to be read. */
  private final SortedSet<String> unread = new TreeSet<>();

  /** The indexed annotations whose class lists are still to be declared. */
  private final SortedSet<String> undeclared;

  private final RowBatches batches = new RowBatches();
  private final Set<String> written = new HashSet<>();
  private boolean firstRound = true;

  Compilation(ProcessingEnvironment environment, String module, Options options, Reporter reporter)
      throws IOException {
    this.environment = environment;
    this.module = module;
    isEclipse = CompilerKind.of(environment) == CompilerKind.ECLIPSE;
    output = new Output(environment.getFiler(), module, isEclipse);
    this.options = options;
    undeclared = new TreeSet<>(options.indexed());
    this.reporter = reporter;
    previous = new PreviousBuild(output);
    unread.addAll(previous.classes.keySet());
  }

  void process(List<TypeElement> roots, RoundEnvironment state) throws IOException {
    boolean isLast = state.processingOver();
    List<String> names = roots.stream().map(root -> root.getQualifiedName().toString()).toList();
    inputs.addAll(names);
    unread.addAll(names);
    Round round =
        new Round(environment, module, roots, options, previous.positionsOutside(inputs), reporter);
    if (roots.stream().anyMatch(round::registersOthers)) {
      unread.addAll(inputs); // javac hides the uses of a macro until it has been generated.
      unread.addAll(EarlierDependents.in(output.folder(inputs), inputs));
    }
    read(round, isLast);
    declareIndexed(round, isLast);
    firstRound = false;
    if (isLast) {
      check(round);
      warnOfDroppedIndexes();
    }
    if (isEclipse || !(reporter.hasErrors() || state.errorRaised())) {
      write(round, isLast);
    }
  }

  private void read(Round round, boolean isLast) {
    batches.startBatch();
    for (String name : List.copyOf(unread)) {
      TypeElement type = round.find(name);
      if (type == null) {
        // An input that cannot be found again is a compact source file, which has been read.
        if (!inputs.contains(name)) {
          reporter.error(CompileMessage.OUTPUT_NOT_ON_CLASS_PATH, name);
        }
        unread.remove(name);
      } else {
        Optional<List<RowWithCode>> rows =
            round.read(type, inputs.contains(name), firstRound, isLast);
        if (rows.isPresent()) {
          put(name, rows.get());
          unread.remove(name);
        }
      }
    }
  }

  private void put(String key, List<RowWithCode> rows) {
    if (isEclipse) {
      batches.startBatch();
    }
    batches.put(key, rows);
  }

  private void check(Round round) {
    List<RowWithCode> all = new ArrayList<>();
    for (List<RowWithCode> batch : batches.rowsByBatch().values()) {
      all.addAll(batch);
      if (isEclipse && !batch.isEmpty() && inputs.contains(batch.get(0).owner().topLevelName())) {
        new FinalChecks(round).check(batch, inputs);
      }
    }
    if (!isEclipse) {
      new FinalChecks(round).check(all, inputs);
    }
    SourceVersion release = environment.getSourceVersion();
    if (!all.isEmpty() && release.compareTo(SourceVersion.RELEASE_17) < 0) {
      reporter.warn(CompileMessage.OLD_RELEASE, release.name().replace("RELEASE_", ""));
    }
  }

  /**
   * Adds a row that declares each indexed annotation's class list. It goes into the table of the
   * module's first class, so that a later partial build finds the annotation in that table's marker
   * file.
   */
  private void declareIndexed(Round round, boolean isLast) {
    if (undeclared.isEmpty()) {
      return;
    }
    Optional<TypeElement> firstClass =
        Stream.concat(inputs.stream(), previous.classes.keySet().stream())
            .filter(name -> !isEclipse || inputs.contains(name))
            .filter(name -> !name.contains(TableFormat.CLASS_PREFIX))
            .sorted()
            .findFirst()
            .map(round::find);
    for (String annotation : firstClass.isPresent() ? List.copyOf(undeclared) : List.<String>of()) {
      Optional<List<RowWithCode>> rows = round.readIndexed(annotation, firstClass.orElseThrow());
      if (rows.isPresent()) {
        put("@" + annotation, rows.get());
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
   * Warns if a partial build lacks an index that the earlier build had. A build of all classes may
   * drop one on purpose.
   */
  private void warnOfDroppedIndexes() {
    for (String annotation : previous.indexed) {
      boolean isKept =
          options.indexed().stream()
              .anyMatch(name -> name.replace('$', '.').equals(annotation.replace('$', '.')));
      if (!isKept && !inputs.containsAll(previous.classes.keySet())) {
        reporter.warn(CompileMessage.INDEX_DROPPED, annotation);
      }
    }
  }

  /**
   * Writes each source file as early as possible, since javac warns of one that is written in the
   * last round. The other files are written in the last round.
   */
  private void write(Round round, boolean isLast) throws IOException {
    List<GeneratedTable> tables = batches.tables(module.isEmpty());
    if (!tables.isEmpty() && !output.hasFolder()) {
      reporter.error(CompileMessage.NO_OUTPUT_FOLDER);
      return;
    }
    for (GeneratedTable table : tables) {
      Element[] origins =
          table.topLevelClasses().stream()
              .filter(name -> !isEclipse || inputs.contains(name))
              .flatMap(name -> Stream.ofNullable(round.find(name)))
              .toArray(Element[]::new);
      // Eclipse could not delete a table whose class it is not compiling. If such a table has
      // changed and Eclipse never compiles that class, the application finds a marker without
      // its table, and fails when it starts.
      boolean canWrite = !isEclipse || origins.length > 0;
      if (canWrite && written.add(table.name()) && !inputs.contains(table.name())) {
        output.writeSource(table, origins);
      }
      if (isLast) {
        output.writeMarker(table, origins);
      }
    }
    if (isLast) {
      output.replaceList(previous, tables);
      ProviderLists.update(output, previous.serviceTypes, tables, reporter);
    }
  }
}
