package dev.initcall.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Project;
import dev.initcall.testkit.Result;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the service by the README's command. */
@Timeout(120)
class ServiceTest {
  private static final Path SERVICE = Examples.ROOT.resolve("service");
  private static final String STORED = "200 text/plain stored";
  private static final String ORDINARY_LINE = "listening on .*|notes: \\d+|[A-Z]+ED export";

  @TempDir Path folder;
  private final ExecutorService clients = Executors.newCachedThreadPool();

  @AfterEach
  void stopClients() {
    clients.shutdownNow();
  }

  @Test
  void routesCommandsAndJobsShareTheDatabase() throws Exception {
    Jvm.execute(command("add", "rye", "loaves=2")).succeeded();

    try (RunningService service = new RunningService(command())) {
      assertThat(service.awaitLine("notes: ")).isEqualTo("notes: 1");
      assertThat(service.post("/notes", "café")).isEqualTo(STORED);
      assertThat(service.get("/notes")).isEqualTo("200 text/plain rye loaves=2\ncafé");
      assertThat(service.get("/status")).isEqualTo("200 text/plain notes: 2");
      assertThat(service.get("/")).isEqualTo("200 text/plain notes: 2");
      assertThat(service.get("/absent")).startsWith("404");
    }
  }

  @Test
  void helpLoadsNoPluginAndACommandLoadsOnlyWhatItUses() throws IOException {
    ProcessBuilder help = loggingClasses(command("help"), "help.log");

    assertThat(Jvm.execute(help).succeeded().lines())
        .containsExactly(
            "list         prints the notes",
            "add          stores its words as a note",
            "GET /notes   lists the notes",
            "POST /notes  stores the body as a note",
            "GET /status  counts the notes",
            "GET /        counts the notes",
            "every 60 s   prints the number of notes");
    assertThat(pluginClassesIn("help.log")).isEmpty();

    Jvm.execute(loggingClasses(command("list"), "list.log")).succeeded();
    assertThat(pluginClassesIn("list.log")).containsOnly("H2Store", "NoteCommands");
  }

  @Test
  void anUnknownCommandIsNamed() {
    Result result = Jvm.execute(command("lsit"));

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("no command \"lsit\"");
  }

  @Test
  void theConfigurationChoosesTheStore() {
    ProcessBuilder inMemory = command("add", "milk");
    inMemory.environment().put("INITCALL_SET", "CONFIG_STORE=memory");

    Jvm.execute(inMemory).succeeded();
    assertThat(folder).isEmptyDirectory();

    Jvm.execute(command("add", "milk")).succeeded();
    assertThat(folder.resolve("home/notes.mv.db")).exists();
  }

  @Test
  void aModuleIsDroppedInAndReplacedWithNoFailedRequest() throws Exception {
    assertThat(Project.namesIn(SERVICE.resolve("app/target/linked/lib")))
        .noneMatch(jar -> jar.toString().startsWith("gson"));
    try (RunningService service = new RunningService(command())) {
      service.post("/notes", "milk");
      assertThat(service.get("/export")).startsWith("404");
      dropModule("v1");
      service.awaitLine("LOADED export");
      String first = service.get("/export");

      AtomicBoolean replaced = new AtomicBoolean();
      Future<Set<String>> answers =
          clients.submit(
              () -> {
                Set<String> distinct = new LinkedHashSet<>(List.of(first));
                while (!replaced.get()) {
                  distinct.add(service.get("/export"));
                }
                distinct.add(service.get("/export"));
                return distinct;
              });
      dropModule("v2");
      service.awaitLine("REPLACED export");
      replaced.set(true);

      assertThat(answers.get())
          .containsExactly(
              "200 application/json [\"milk\"]",
              "200 application/json {\"count\":1,\"notes\":[\"milk\"]}");

      Files.delete(folder.resolve("home/modules/export.jar"));
      service.awaitLine("UNLOADED export");
      assertThat(service.get("/export")).startsWith("404");
      service.terminate();
      assertThat(service.awaitEnd()).allMatch(line -> line.matches(ORDINARY_LINE));
    }
  }

  @Test
  void sigtermLosesNoNoteThatWasConfirmed() throws Exception {
    List<String> confirmed = new ArrayList<>();
    dropModule("v1");
    try (RunningService service = new RunningService(command())) {
      Semaphore progress = new Semaphore(0);
      List<Future<List<String>>> writers = new ArrayList<>();
      for (String name : List.of("a", "b", "c")) {
        writers.add(clients.submit(() -> postUntilRefused(service, name, progress)));
      }
      assertThat(progress.tryAcquire(50, 30, TimeUnit.SECONDS)).isTrue();

      service.terminate();

      for (Future<List<String>> writer : writers) {
        confirmed.addAll(writer.get());
      }
      assertThat(service.awaitEnd()).allMatch(line -> line.matches(ORDINARY_LINE));
    }
    assertThat(storedNotes()).containsExactlyInAnyOrderElementsOf(confirmed);
  }

  @Test
  void aRequestThatBeganBeforeSigtermIsAnswered() throws Exception {
    try (RunningService service = new RunningService(command());
        Socket slow = new Socket(service.address().getHost(), service.address().getPort())) {
      var answer = new BufferedReader(new InputStreamReader(slow.getInputStream(), UTF_8));
      String head = "POST /notes HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 4\r\n\r\n";
      slow.getOutputStream().write(head.getBytes(UTF_8));
      assertThat(answer.readLine()).isEqualTo("HTTP/1.1 100 Continue");

      service.terminate();
      postUntilRefused(service, "other", new Semaphore(0));
      slow.getOutputStream().write("late".getBytes(UTF_8));

      assertThat(answer.lines()).contains("HTTP/1.1 200 OK", "stored");
      service.awaitEnd();
    }
    assertThat(storedNotes()).endsWith("late");
  }

  /** Returns the notes that the service confirmed before it took no more requests. */
  private static List<String> postUntilRefused(
      RunningService service, String name, Semaphore progress) {
    List<String> confirmed = new ArrayList<>();
    try {
      while (true) {
        String note = name + confirmed.size();
        assertThat(service.post("/notes", note)).isEqualTo(STORED);
        confirmed.add(note);
        progress.release();
      }
    } catch (IOException refused) {
      return confirmed;
    }
  }

  private List<String> storedNotes() {
    return Jvm.execute(command("list")).succeeded().lines();
  }

  private ProcessBuilder command(String... words) {
    ProcessBuilder run = new ProcessBuilder(SERVICE.resolve("app/target/linked/run").toString());
    run.command().add("home=" + folder.resolve("home"));
    run.command().addAll(List.of(words));
    run.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return run.directory(folder.toFile());
  }

  /** An archive may preload classes that the program never asks for, so it is switched off. */
  private static ProcessBuilder loggingClasses(ProcessBuilder run, String log) {
    run.environment().put("JAVA_OPTS", "-Xshare:off -Xlog:class+load:file=" + log + ":none");
    return run;
  }

  private List<String> pluginClassesIn(String log) throws IOException {
    return Files.readAllLines(folder.resolve(log)).stream()
        .map(line -> line.split("[ $]", 2)[0])
        .filter(name -> name.matches("com\\.acme\\.service\\.(notes|status|stores)\\..*"))
        .map(name -> name.substring(name.lastIndexOf('.') + 1))
        .filter(name -> !name.startsWith("InitTable_"))
        .toList();
  }

  /**
   * Copies a version over what is there. The library goes first, so that no pause can leave the
   * module without it.
   */
  private void dropModule(String version) throws IOException {
    Path built = SERVICE.resolve("export").resolve(version).resolve("target/module");
    List<Path> files = new ArrayList<>(Project.filesIn(built));
    files.sort(Comparator.comparing(Path::getNameCount).reversed());
    for (Path file : files) {
      Path copy = folder.resolve("home/modules").resolve(built.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.write(copy, Files.readAllBytes(file));
    }
  }
}
