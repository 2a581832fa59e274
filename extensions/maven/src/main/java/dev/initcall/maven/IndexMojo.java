package dev.initcall.maven;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.index.Indexer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * Writes the tables for the project's classes, whichever compiler made them. It takes the
 * processor's options from the arguments of {@code maven-compiler-plugin}.
 *
 * @since 0.3.0
 */
@Mojo(
    name = "index",
    defaultPhase = LifecyclePhase.PROCESS_CLASSES,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
public class IndexMojo extends InitCallMojo {
  /** Maven calls this. */
  public IndexMojo() {}

  @Override
  void run() throws BadInputException, IOException, MojoFailureException {
    index(project.getBuild().getOutputDirectory(), "compile");
  }

  void index(String classes, String compilerGoal)
      throws BadInputException, IOException, MojoFailureException {
    List<Path> classPath = new ProjectClassPath(project).elements();
    Path folder = Path.of(classes);
    if (Files.exists(folder)) {
      List<String> arguments = new ArrayList<>();
      Plugin compiler = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
      if (compiler != null) {
        addArguments(compiler.getConfiguration(), arguments);
        compiler.getExecutions().stream()
            .filter(each -> each.getGoals().contains(compilerGoal))
            .filter(each -> !"none".equals(each.getPhase()))
            .forEach(each -> addArguments(each.getConfiguration(), arguments));
      }
      String config = Indexer.valueOf(Indexer.CONFIG, arguments);
      String indexed = Indexer.valueOf(Indexer.INDEX, arguments);
      report(new Indexer(List.of(folder), classPath, folder).index(config, indexed), "");
    }
  }

  /** An argument is the text of an element, or in {@code compilerArguments} its name and text. */
  private static void addArguments(@Nullable Object configuration, List<String> arguments) {
    if (configuration instanceof Xpp3Dom element) {
      arguments.add(element.getValue());
      arguments.add("-" + element.getName() + "=" + element.getValue());
      for (Xpp3Dom child : element.getChildren()) {
        addArguments(child, arguments);
      }
    }
  }
}
