package dev.initcall.maven;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;

/**
 * The class path that Maven resolved for a goal, with the module that each jar or folder comes
 * from.
 */
final class ProjectClassPath {
  private static final String PROCESSOR_LINES =
      """
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.initcall</groupId>
              <artifactId>initcall-processor</artifactId>
              <version>%s</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      """;

  private final MavenProject project;
  private final Path classes;
  private final Map<Path, Artifact> modules = new LinkedHashMap<>();

  ProjectClassPath(MavenProject project) {
    this.project = project;
    classes = Path.of(project.getBuild().getOutputDirectory());
    modules.put(classes, project.getArtifact());
    for (Artifact dependency : project.getArtifacts()) {
      // Maven 4 puts a modular-jar on the module path only, but it runs on a class path too.
      if (dependency.getArtifactHandler().isAddedToClasspath()
          || dependency.getType().equals("modular-jar")) {
        modules.put(dependency.getFile().toPath(), dependency);
      }
    }
    // A module without sources has no class folder.
    modules.keySet().removeIf(Files::notExists);
  }

  /** Refuses a project that has not been compiled, since its check would pass with no entry. */
  List<Path> elements() throws BadInputException, IOException {
    Path sources = Path.of(project.getBuild().getSourceDirectory());
    if (Files.notExists(classes)
        && Files.isDirectory(sources)
        && filesIn(sources).stream().anyMatch(file -> file.toString().endsWith(".java"))) {
      throw ToolMessage.NOT_COMPILED.refusal(classes);
    }
    return List.copyOf(modules.keySet());
  }

  /**
   * Puts a copy in place of each class folder, named as its module's jar is. Linking names a jar
   * after its folder, and Maven calls every one "classes". The packaged jar would not do, since
   * another plugin may have put the dependencies into it.
   */
  void nameFoldersAfterModules() throws IOException {
    Path copies = Path.of(project.getBuild().getDirectory(), "initcall-classes");
    if (Files.exists(copies)) {
      for (Path stale : filesIn(copies).stream().sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(stale);
      }
    }
    Map<Path, Artifact> originals = new LinkedHashMap<>(modules);
    modules.clear();
    for (Map.Entry<Path, Artifact> module : originals.entrySet()) {
      Path element = module.getKey();
      Artifact artifact = module.getValue();
      if (Files.isDirectory(element)) {
        String name =
            element.equals(classes)
                ? project.getBuild().getFinalName()
                : artifact.getArtifactId() + "-" + artifact.getBaseVersion();
        // The number keeps two modules of one name apart.
        element = copy(element, copies.resolve(String.valueOf(modules.size())).resolve(name));
      }
      modules.put(element, artifact);
    }
  }

  /**
   * Names the module of each of the jars and folders, with the lines that give it the processor.
   */
  String advice(List<Path> withoutProcessor, String version) throws IOException {
    StringBuilder advice = new StringBuilder();
    for (Map.Entry<Path, Artifact> module : modules.entrySet()) {
      if (withoutProcessor.contains(module.getKey().toRealPath())) {
        String name = module.getValue().getGroupId() + ":" + module.getValue().getArtifactId();
        String lines = PROCESSOR_LINES.formatted(version);
        advice
            .append('\n')
            .append(
                ToolMessage.MODULE_LACKS_PROCESSOR.format(
                    name, "pom.xml, under <build><plugins>", lines));
      }
    }
    return advice.toString();
  }

  private static Path copy(Path folder, Path to) throws IOException {
    Files.createDirectories(to.getParent());
    Path from = folder.toRealPath();
    for (Path file : filesIn(from, FileVisitOption.FOLLOW_LINKS)) {
      Files.copy(file, to.resolve(from.relativize(file)));
    }
    return to;
  }

  /** Returns a folder and all that is in it, each folder before its contents. */
  private static List<Path> filesIn(Path folder, FileVisitOption... options) throws IOException {
    try (Stream<Path> files = Files.walk(folder, options)) {
      return files.toList();
    }
  }
}
