package dev.initcall.maven;

import dev.initcall.tool.index.IndexJob;
import dev.initcall.tool.inspect.Job;
import dev.initcall.tool.inspect.Verdict;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.model.Plugin;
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

  File classes() {
    return new File(project.getBuild().getOutputDirectory());
  }

  String compilerGoal() {
    return "compile";
  }

  @Override
  Job job(ProjectClassPath classPath) {
    if (!classes().exists()) {
      return log -> new Verdict(List.of(), List.of()); // The project has no sources of this kind.
    }
    List<String> arguments = new ArrayList<>();
    Plugin compiler = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
    if (compiler != null) {
      addArguments(compiler.getConfiguration(), arguments);
      compiler.getExecutions().stream()
          .filter(each -> each.getGoals().contains(compilerGoal()))
          .filter(each -> !"none".equals(each.getPhase()))
          .forEach(each -> addArguments(each.getConfiguration(), arguments));
    }
    String config = IndexJob.valueOf(IndexJob.CONFIG, arguments);
    String indexed = IndexJob.valueOf(IndexJob.INDEX, arguments);
    return new IndexJob(List.of(classes()), classPath.elements(), classes(), config, indexed);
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
