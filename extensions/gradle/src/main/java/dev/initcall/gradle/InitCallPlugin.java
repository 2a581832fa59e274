package dev.initcall.gradle;

import dev.initcall.tool.index.Indexer;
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
import org.gradle.api.artifacts.dsl.DependencyHandler;
import org.gradle.api.artifacts.result.ResolvedArtifactResult;
import org.gradle.api.file.Directory;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.plugins.JavaApplication;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.plugins.JavaPluginExtension;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.compile.CompileOptions;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.jvm.toolchain.JavaLauncher;
import org.gradle.jvm.toolchain.JavaToolchainService;

/** Adds the runtime, the processor, the {@code initcall} block and our tasks to a project. */
public final class InitCallPlugin implements Plugin<Project> {
  static final String VERSION =
      ResourceBundle.getBundle("dev.initcall.gradle.release").getString("version");

  /** Gradle calls this. */
  public InitCallPlugin() {}

  @Override
  public void apply(Project project) {
    project.getPluginManager().apply(JavaPlugin.class);
    InitCallExtension extension =
        project.getExtensions().create("initcall", InitCallExtension.class);
    JavaPluginExtension java = project.getExtensions().getByType(JavaPluginExtension.class);
    setDefaults(project, extension);
    addLibraries(project, java, extension);
    addTasks(project, java, extension);
    for (String language : List.of("org.jetbrains.kotlin.jvm", "groovy", "scala")) {
      project
          .getPluginManager()
          .withPlugin(
              language,
              applied -> java.getSourceSets().all(each -> addIndex(project, each, extension)));
    }
  }

  private static void setDefaults(Project project, InitCallExtension extension) {
    DirectoryProperty build = project.getLayout().getBuildDirectory();
    extension.getMapFile().convention(build.file("initcall.map"));
    extension.getLinkFolder().convention(build.dir("linked"));
    project
        .getPluginManager()
        .withPlugin(
            "application",
            applied -> {
              JavaApplication application =
                  project.getExtensions().getByType(JavaApplication.class);
              extension.getMainClass().convention(application.getMainClass());
              extension
                  .getJvmOptions()
                  .convention(project.provider(application::getApplicationDefaultJvmArgs));
            });
  }

  private static void addLibraries(
      Project project, JavaPluginExtension java, InitCallExtension extension) {
    DependencyHandler dependencies = project.getDependencies();
    dependencies.add(
        JavaPlugin.IMPLEMENTATION_CONFIGURATION_NAME, "dev.initcall:initcall-core:" + VERSION);
    java.getSourceSets()
        .configureEach(
            sources -> {
              dependencies.add(
                  sources.getAnnotationProcessorConfigurationName(),
                  "dev.initcall:initcall-processor:" + VERSION);
              project
                  .getTasks()
                  .named(
                      sources.getCompileJavaTaskName(),
                      JavaCompile.class,
                      task ->
                          task.getOptions()
                              .getCompilerArgumentProviders()
                              .add(new CompileConfig(task, extension)));
            });
  }

  /**
   * Makes one task write all tables of a source set, in place of the processor. Those of its Java
   * classes are among them, because a jar has only one list of tables.
   */
  private static void addIndex(Project project, SourceSet sources, InitCallExtension extension) {
    TaskContainer tasks = project.getTasks();
    String name = sources.getTaskName("initcallIndex", null);
    if (tasks.getNames().contains(name)) {
      return; // The project has two of the languages.
    }
    project
        .getConfigurations()
        .getByName(sources.getAnnotationProcessorConfigurationName())
        .exclude(Map.of("group", "dev.initcall", "module", "initcall-processor"));
    TaskProvider<JavaCompile> javac =
        tasks.named(sources.getCompileJavaTaskName(), JavaCompile.class);
    javac.configure(
        task ->
            task.getOptions()
                .getCompilerArgumentProviders()
                .removeIf(CompileConfig.class::isInstance));
    Provider<Directory> tables =
        project.getLayout().getBuildDirectory().dir("classes/initcall/" + sources.getName());
    TaskProvider<IndexTask> index =
        tasks.register(
            name,
            IndexTask.class,
            task -> {
              CompileOptions options = javac.get().getOptions();
              IndexTask.Settings settings = task.getSettings();
              settings.getClasses().from(sources.getOutput().getClassesDirs());
              settings.getLibraries().from((Callable<?>) sources::getCompileClasspath);
              settings.getConfig().set(new CompileConfig(javac.get(), extension).getFile());
              settings
                  .getIndexed()
                  .set(
                      project.provider(
                          () -> Indexer.valueOf(Indexer.INDEX, options.getCompilerArgs())));
              settings.getTables().set(tables);
              task.getLauncher().set(launcher(project));
            });
    sources.getOutput().dir(Map.of("builtBy", index), tables);
  }

  private static Provider<JavaLauncher> launcher(Project project) {
    JavaPluginExtension java = project.getExtensions().getByType(JavaPluginExtension.class);
    return project
        .getExtensions()
        .getByType(JavaToolchainService.class)
        .launcherFor(java.getToolchain());
  }

  private static void addTasks(
      Project project, JavaPluginExtension java, InitCallExtension extension) {
    TaskContainer tasks = project.getTasks();
    Configuration libraries =
        project.getConfigurations().getByName(JavaPlugin.RUNTIME_CLASSPATH_CONFIGURATION_NAME);
    tasks
        .withType(ApplicationTask.class)
        .configureEach(
            task -> {
              ApplicationTask.copy(extension, task);
              task.getLauncher().convention(launcher(project));
              task.getOwners()
                  .set(
                      libraries
                          .getIncoming()
                          .getArtifacts()
                          .getResolvedArtifacts()
                          .map(InitCallPlugin::owners));
            });
    TaskProvider<CheckTask> check =
        tasks.register(
            "initcallCheck",
            CheckTask.class,
            task -> {
              task.setGroup("verification");
              task.setDescription(
                  "Finds link problems, classes that no table holds, and stale entries.");
              task.getClassPath()
                  .from(
                      java.getSourceSets()
                          .getByName(SourceSet.MAIN_SOURCE_SET_NAME)
                          .getRuntimeClasspath());
              task.getReport()
                  .convention(
                      project.getLayout().getBuildDirectory().file("reports/initcall/check.txt"));
            });
    tasks.named("check", task -> task.dependsOn(check));
    // The map and the link get the project's jar, because its class folders are all called "main".
    FileCollection jars = project.files(tasks.named(JavaPlugin.JAR_TASK_NAME), libraries);
    tasks.register(
        "initcallMap",
        MapTask.class,
        task -> {
          task.setGroup("help");
          task.setDescription("Lists every section in order, with each entry and its jar.");
          task.getClassPath().from(jars);
          task.getMapFile().convention(extension.getMapFile());
        });
    tasks.register(
        "initcallLink",
        LinkTask.class,
        task -> {
          task.setGroup("distribution");
          task.setDescription(
              "Checks the application, and writes it as a folder that starts fast.");
          task.getClassPath().from(jars);
          task.getMainClass().convention(extension.getMainClass());
          task.getJvmOptions().convention(extension.getJvmOptions());
          task.getLinkFolder().convention(extension.getLinkFolder());
          if (isAskedOfSeveralProjects(project, task.getName())) {
            task.onlyIf(
                "it has a main class", each -> ((LinkTask) each).getMainClass().isPresent());
          }
        });
  }

  /** A task that is named without a path runs in every project, and most projects are libraries. */
  private static boolean isAskedOfSeveralProjects(Project project, String task) {
    return project.getGradle().getStartParameter().getTaskNames().contains(task)
        && (project.getDepth() > 0 || !project.getSubprojects().isEmpty());
  }

  private static Map<File, String> owners(Set<ResolvedArtifactResult> artifacts) {
    Map<File, String> owners = new HashMap<>();
    for (ResolvedArtifactResult artifact : artifacts) {
      owners.put(artifact.getFile(), artifact.getId().getComponentIdentifier().getDisplayName());
    }
    return owners;
  }
}
