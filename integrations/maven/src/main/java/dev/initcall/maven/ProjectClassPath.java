package dev.initcall.maven;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;

/** A project's run-time class path, with the module that each jar or folder comes from. */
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
      if (dependency.getArtifactHandler().isAddedToClasspath()) {
        modules.put(dependency.getFile().toPath(), dependency);
      }
    }
    // A module without sources has no class folder.
    modules.keySet().removeIf(Files::notExists);
  }

  /** Refuses a project that has not been compiled, since its check would pass with no entry. */
  List<Path> elements() throws BadInputException, IOException {
    Path sources = Path.of(project.getBuild().getSourceDirectory());
    if (Files.notExists(classes) && Files.isDirectory(sources)) {
      try (Stream<Path> files = Files.walk(sources)) {
        if (files.anyMatch(file -> file.toString().endsWith(".java"))) {
          throw ToolMessage.NOT_COMPILED.refusal(classes);
        }
      }
    }
    return List.copyOf(modules.keySet());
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
}
