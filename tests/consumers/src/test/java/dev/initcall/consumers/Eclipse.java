package dev.initcall.consumers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Product;
import dev.initcall.testkit.Project;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Eclipse's builder without its windows, made of the bundles of the language server jdtls. */
final class Eclipse implements AutoCloseable {
  private static final Path FILES = Path.of("src/test/projects/eclipse");
  private static final Pattern NEEDED =
      Pattern.compile(
          "(org\\.osgi\\..*|com\\.sun\\.jna.*|org\\.apache\\.(ant|felix\\.scr)|org\\.eclipse\\."
              + "(text|ant\\.core|core\\.(?!net).*|equinox\\.(app|common|preferences|registry)"
              + "|jdt\\.(core|core\\.compiler\\.batch|apt\\..*)))_.*");
  private static final Pattern STARTED = Pattern.compile("felix.scr|core.runtime|equinox.common");

  private final Path workspace;
  private final Path log;
  private final Process process;
  private final BufferedReader answers;

  Eclipse(Path folder) throws IOException {
    Path jdk = home("JDK25_HOME", "a JDK 25");
    List<Path> jars;
    try (Stream<Path> all =
        Files.list(home("JDTLS_HOME", "the folder of jdtls").resolve("plugins"))) {
      jars = all.toList();
    }
    List<Path> needed =
        jars.stream()
            .filter(jar -> NEEDED.matcher(jar.getFileName().toString()).matches())
            .toList();
    Path bundle = folder.resolve("bundle");
    Project.copy(FILES.resolve("bundle"), bundle);
    String source = bundle.resolve("builder/Commands.java").toString();
    String javac = jdk.resolve("bin/javac").toString();
    Jvm.execute(new ProcessBuilder(javac, "-proc:none", "-cp", Product.searchPath(jars), source))
        .succeeded();
    workspace = Files.createDirectories(folder.resolve("workspace"));
    log = folder.resolve("log.txt");
    process =
        new ProcessBuilder(
                jdk.resolve("bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                named(jars, "org.eclipse.equinox.launcher_").toString(),
                "-configuration",
                configure(folder, named(jars, "org.eclipse.osgi_"), needed, bundle).toString(),
                "-consoleLog",
                "-data",
                workspace.toString())
            .redirectError(log.toFile())
            .start();
    answers = process.inputReader(UTF_8);
  }

  /** Makes a project that is set up as docs/ides.md says. Eclipse compiles into its classes(). */
  Project newProject(String name) throws IOException {
    Path root = workspace.resolve(name);
    Project.copy(FILES.resolve("shop"), root);
    String libraries =
        Stream.concat(
                Stream.of(Path.of(System.getProperty("java.home"), "lib", "jrt-fs.jar")),
                Product.plainRuntime().stream())
            .map("<classpathentry kind=\"lib\" path=\"%s\"/>"::formatted)
            .collect(Collectors.joining());
    Files.writeString(
        root.resolve(".classpath"),
        """
        <classpath>
          <classpathentry kind="src" path="src"/>
          <classpathentry kind="src" path="generated"/>
          <classpathentry kind="output" path="classes"/>
          %s
        </classpath>"""
            .formatted(libraries));
    Files.writeString(
        root.resolve(".factorypath"),
        """
        <factorypath>
          <factorypathentry kind="EXTJAR" id="%s" enabled="true" runInBatchMode="false"/>
        </factorypath>"""
            .formatted(Product.processor().get(0)));
    Project project = new Project(root);
    Files.createDirectories(project.sources());
    Files.createDirectories(project.generated());
    return project;
  }

  /** Builds as a save does, and returns each error marker as {@code FILE:LINE: TEXT}. */
  List<String> build(Project project) throws IOException {
    return ask("build", project);
  }

  /** Does what the menu's Project, Clean does. */
  List<String> clean(Project project) throws IOException {
    return ask("clean", project);
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private List<String> ask(String command, Project project) throws IOException {
    String name = workspace.relativize(project.sources()).getName(0).toString();
    process.getOutputStream().write((command + " " + name + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
    List<String> errors = new ArrayList<>();
    for (String line = answers.readLine(); !"done".equals(line); line = answers.readLine()) {
      if (line == null) {
        throw new AssertionError("Eclipse has ended: " + errors + Files.readString(log));
      }
      errors.add(line);
    }
    return errors;
  }

  private static Path configure(Path folder, Path framework, List<Path> jars, Path bundle)
      throws IOException {
    Properties settings = new Properties();
    settings.setProperty("eclipse.application", "builder.commands");
    settings.setProperty("osgi.framework", "file:" + framework);
    settings.setProperty(
        "osgi.bundles",
        Stream.concat(jars.stream(), Stream.of(bundle))
            .map(
                jar ->
                    "reference:file:"
                        + jar
                        + (STARTED.matcher(jar.toString()).find() ? "@start" : ""))
            .collect(Collectors.joining(",")));
    Path configuration = Files.createDirectories(folder.resolve("configuration"));
    try (Writer out = Files.newBufferedWriter(configuration.resolve("config.ini"))) {
      settings.store(out, null);
    }
    return configuration;
  }

  private static Path named(List<Path> jars, String prefix) {
    return jars.stream()
        .filter(jar -> jar.getFileName().toString().startsWith(prefix))
        .findFirst()
        .orElseThrow();
  }

  private static Path home(String variable, String what) {
    return Path.of(
        Objects.requireNonNull(System.getenv(variable), "set " + variable + " to " + what));
  }
}
