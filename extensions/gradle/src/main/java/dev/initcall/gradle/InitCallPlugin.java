package dev.initcall.gradle;

import dev.initcall.tool.index.IndexJob;
import dev.initcall.tool.text.ToolMessage;
import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.concurrent.Callable;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.artifacts.result.ResolvedArtifactResult;
import org.gradle.api.file.Directory;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.plugins.JavaApplication;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.plugins.JavaPluginExtension;
import org.gradle.api.plugins.PluginManager;
import org.gradle.api.provider.Property;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.compile.CompileOptions;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.jvm.toolchain.JavaLauncher;
import org.gradle.jvm.toolchain.JavaToolchainService;
import org.gradle.process.CommandLineArgumentProvider;

/** Adds the runtime, the processor, the {@code initcall} block and our tasks to a project. */
public final class InitCallPlugin implements Plugin<Project> {
  static final String VERSION =
      ResourceBundle.getBundle("dev.initcall.gradle.release").getString("version");

  private static final String PLUGIN_LINES =
      """
      plugins {
          id("dev.initcall") version "%s"
      }
      """
          .formatted(VERSION);

  /** Gradle calls this. */
  public InitCallPlugin() {}

  @Override
  public void apply(Project project) {
    PluginManager plugins = project.getPluginManager();
    plugins.apply(JavaPlugin.class);
    InitCallExtension extension =
        project.getExtensions().create("initcall", InitCallExtension.class);
    DirectoryProperty build = project.getLayout().getBuildDirectory();
    extension.getMapFile().convention(build.file("initcall.map"));
    extension.getLinkFolder().convention(build.dir("linked"));
    plugins.withPlugin("application", applied -> followApplicationPlugin(project, extension));

    project.getDependencies().add("implementation", "dev.initcall:initcall-core:" + VERSION);
    JavaPluginExtension java = project.getExtensions().getByType(JavaPluginExtension.class);
    SourceSetContainer sourceSets = java.getSourceSets();
    sourceSets.configureEach(sources -> addProcessor(project, sources, extension));
    for (String language : List.of("org.jetbrains.kotlin.jvm", "groovy", "scala")) {
      plugins.withPlugin(
          language, applied -> sourceSets.all(each -> addIndex(project, each, extension)));
    }

    JavaToolchainService toolchains = project.getExtensions().getByType(JavaToolchainService.class);
    Provider<JavaLauncher> launcher = toolchains.launcherFor(java.getToolchain());
    TaskContainer tasks = project.getTasks();
    tasks.withType(ToolTask.class).configureEach(task -> task.getLauncher().set(launcher));
    addApplicationTasks(project, sourceSets.getByName(SourceSet.MAIN_SOURCE_SET_NAME), extension);
  }

  private static void followApplicationPlugin(Project project, InitCallExtension extension) {
    JavaApplication app = project.getExtensions().getByType(JavaApplication.class);
    extension.getMainClass().convention(app.getMainClass());
    Provider<Iterable<String>> options = project.provider(app::getApplicationDefaultJvmArgs);
    extension.getJvmOptions().convention(options);
  }

  private static void addProcessor(
      Project project, SourceSet sources, InitCallExtension extension) {
    String path = sources.getAnnotationProcessorConfigurationName();
    project.getDependencies().add(path, "dev.initcall:initcall-processor:" + VERSION);
    javac(project, sources)
        .configure(task -> arguments(task).add(new CompileConfig(task, extension)));
  }

  /**
   * Makes one task write all tables of a source set, in place of the processor. It covers the Java
   * classes too, because a jar has only one list of tables.
   */
  private static void addIndex(Project project, SourceSet sources, InitCallExtension extension) {
    String name = sources.getTaskName("initcallIndex", null);
    if (project.getTasks().getNames().contains(name)) {
      return; // The project has two of the languages.
    }
    String processorPath = sources.getAnnotationProcessorConfigurationName();
    Map<String, String> processor = Map.of("group", "dev.initcall", "module", "initcall-processor");
    project.getConfigurations().getByName(processorPath).exclude(processor);
    TaskProvider<JavaCompile> javac = javac(project, sources);
    javac.configure(task -> arguments(task).removeIf(CompileConfig.class::isInstance));
    Provider<Directory> tables =
        project.getLayout().getBuildDirectory().dir("classes/initcall/" + sources.getName());
    TaskProvider<IndexTask> index = project.getTasks().register(name, IndexTask.class);
    index.configure(
        task -> {
          CompileOptions options = javac.get().getOptions();
          Callable<String> indexed =
              () -> IndexJob.valueOf(IndexJob.INDEX, options.getCompilerArgs());
          task.getClasses().from(sources.getOutput().getClassesDirs());
          task.getLibraries().from((Callable<?>) sources::getCompileClasspath);
          task.getConfig().set(new CompileConfig(javac.get(), extension));
          task.getIndexed().set(project.provider(indexed));
          task.getTables().set(tables);
        });
    sources.getOutput().dir(Map.of("builtBy", index), tables);
  }

  private static void addApplicationTasks(
      Project project, SourceSet main, InitCallExtension extension) {
    TaskContainer tasks = project.getTasks();
    Configuration libraries =
        project.getConfigurations().getByName(main.getRuntimeClasspathConfigurationName());
    // Two tasks take the project's jar for its name, since all class folders are called "main".
    FileCollection jars = project.files(tasks.named(JavaPlugin.JAR_TASK_NAME), libraries);
    Provider<Set<ResolvedArtifactResult>> artifacts =
        libraries.getIncoming().getArtifacts().getResolvedArtifacts();
    tasks
        .withType(ApplicationTask.class)
        .configureEach(
            task -> {
              task.getSettings().set(extension);
              task.getNoProcessorErrors().set(artifacts.map(InitCallPlugin::noProcessorErrors));
            });
    tasks.register(
        ApplicationTask.CHECK,
        ApplicationTask.class,
        task -> {
          task.setGroup("verification");
          task.setDescription("Finds link problems, lost entries and stale ones.");
          task.getClassPath().from(main.getRuntimeClasspath());
          // Gradle skips and caches only a task that has an output, so it gets an empty folder.
          task.getOutputs().dir(project.getLayout().getBuildDirectory().dir("initcall-check"));
        });
    tasks.named("check", task -> task.dependsOn(ApplicationTask.CHECK));
    tasks.register(
        ApplicationTask.MAP,
        ApplicationTask.class,
        task -> {
          task.setGroup("help");
          task.setDescription("Lists every section in order, with each entry and its jar.");
          task.doNotTrackState("it prints the map");
          task.getClassPath().from(jars);
          task.getOutputs().file(extension.getMapFile());
        });
    tasks.register(
        ApplicationTask.LINK,
        ApplicationTask.class,
        task -> {
          task.setGroup("distribution");
          task.setDescription("Checks the application, and writes a folder that starts fast.");
          task.doNotTrackState("the folder may hold the user's files, and fits only one path");
          task.getClassPath().from(jars);
          task.getOutputs().dir(extension.getLinkFolder());
          Property<String> mainClass = extension.getMainClass();
          task.getInputs().property("mainClass", mainClass).optional(true);
          if (isAskedOfSeveralProjects(project, task.getName())) {
            task.onlyIf("it has a main class", each -> mainClass.isPresent());
          }
        });
  }

  /** Returns whether the command line runs the task in every project, libraries included. */
  private static boolean isAskedOfSeveralProjects(Project project, String task) {
    return project.getGradle().getStartParameter().getTaskNames().contains(task)
        && (project.getDepth() > 0 || !project.getSubprojects().isEmpty());
  }

  /** Names the project or library of each jar and folder, with the lines that apply this plugin. */
  private static Map<File, String> noProcessorErrors(Set<ResolvedArtifactResult> artifacts) {
    Map<File, String> errors = new HashMap<>();
    for (ResolvedArtifactResult artifact : artifacts) {
      String owner = artifact.getId().getComponentIdentifier().getDisplayName();
      String text = ToolMessage.MODULE_LACKS_PROCESSOR.format(owner, "build script", PLUGIN_LINES);
      errors.put(artifact.getFile(), text);
    }
    return errors;
  }

  private static TaskProvider<JavaCompile> javac(Project project, SourceSet sources) {
    return project.getTasks().named(sources.getCompileJavaTaskName(), JavaCompile.class);
  }

  private static List<CommandLineArgumentProvider> arguments(JavaCompile task) {
    return task.getOptions().getCompilerArgumentProviders();
  }
}
