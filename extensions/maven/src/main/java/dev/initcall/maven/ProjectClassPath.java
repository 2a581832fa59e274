package dev.initcall.maven;

import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;

/** The class path that Maven resolved for a goal, with the Maven module of each jar or folder. */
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

  private final Map<File, Artifact> modules = new LinkedHashMap<>();
  private final Map<File, String> jarNames = new HashMap<>();

  /** Refuses a project that has not been compiled, since its check would pass with no entry. */
  ProjectClassPath(MavenProject project) throws IOException {
    File classes = new File(project.getBuild().getOutputDirectory());
    if (classes.exists()) {
      add(classes, project.getArtifact(), project.getBuild().getFinalName());
    } else if (hasSources(new File(project.getBuild().getSourceDirectory()))) {
      throw ToolMessage.NOT_COMPILED.refusal(classes);
    }
    for (Artifact dependency : project.getArtifacts()) {
      // Maven 4 puts a modular-jar on the module path only, but it runs on a class path too.
      boolean isCode =
          dependency.getArtifactHandler().isAddedToClasspath()
              || dependency.getType().equals("modular-jar");
      if (isCode && dependency.getFile().exists()) {
        String jarName = dependency.getArtifactId() + "-" + dependency.getBaseVersion();
        add(dependency.getFile(), dependency, jarName);
      }
    }
  }

  List<File> elements() {
    return List.copyOf(modules.keySet());
  }

  /** Returns the name of its module's jar for each class folder, since all are called "classes". */
  Map<File, String> jarNames() {
    return jarNames;
  }

  /** Names the module of each jar and folder, with the lines that give it the processor. */
  Map<File, String> noProcessorErrors(String version) {
    String lines = PROCESSOR_LINES.formatted(version);
    String place = "pom.xml, under <build><plugins>";
    Map<File, String> errors = new LinkedHashMap<>();
    for (Map.Entry<File, Artifact> module : modules.entrySet()) {
      String name = module.getValue().getGroupId() + ":" + module.getValue().getArtifactId();
      errors.put(module.getKey(), ToolMessage.MODULE_LACKS_PROCESSOR.format(name, place, lines));
    }
    return errors;
  }

  private void add(File element, Artifact module, String jarName) throws IOException {
    modules.put(element, module);
    if (element.isDirectory()) {
      jarNames.put(element.getCanonicalFile(), jarName);
    }
  }

  /** Also looks beside the Java sources, in the usual folders of the other languages. */
  private static boolean hasSources(File javaFolder) {
    String[] suffixes = {"java", "kt", "groovy", "scala"};
    return Stream.of(javaFolder.getName(), "kotlin", "groovy", "scala")
        .map(name -> new File(javaFolder.getParent(), name))
        .filter(File::isDirectory)
        .anyMatch(
            folder -> !FileUtils.listFiles(folder, suffixes, /* recursive= */ true).isEmpty());
  }
}
