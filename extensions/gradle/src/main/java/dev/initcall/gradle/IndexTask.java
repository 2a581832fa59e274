package dev.initcall.gradle;

import dev.initcall.internal.format.TableFormat;
import dev.initcall.tool.index.IndexJob;
import java.io.File;
import java.io.IOException;
import java.util.List;
import javax.inject.Inject;
import org.apache.commons.io.FileUtils;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Nested;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.TaskAction;

/** Writes the tables for all classes of a source set, into a folder of its own. */
@CacheableTask
abstract class IndexTask extends ToolTask {
  @Inject
  @SuppressWarnings("InjectOnConstructorOfAbstractClass") // Gradle makes the subclass.
  public IndexTask() {}

  @Classpath
  public abstract ConfigurableFileCollection getClasses();

  @Classpath
  public abstract ConfigurableFileCollection getLibraries();

  @Nested
  public abstract Property<CompileConfig> getConfig();

  @Input
  @Optional
  public abstract Property<String> getIndexed();

  @OutputDirectory
  public abstract DirectoryProperty getTables();

  @TaskAction
  void index() throws IOException {
    File tables = getTables().getAsFile().get();
    FileUtils.cleanDirectory(tables);
    List<File> classes = existing(getClasses());
    // Write nothing if kapt has run the processor, since a jar cannot hold two lists of tables.
    if (classes.stream().noneMatch(each -> new File(each, TableFormat.LIST_FILE).exists())) {
      String config = IndexJob.valueOf(IndexJob.CONFIG, getConfig().get().asArguments());
      String indexed = getIndexed().getOrNull();
      submit(new IndexJob(classes, existing(getLibraries()), tables, config, indexed));
    }
  }
}
