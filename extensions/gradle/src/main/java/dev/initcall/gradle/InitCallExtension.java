package dev.initcall.gradle;

import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;

/** A build script's {@code initcall} block. The check task ignores {@code @Internal} settings. */
public interface InitCallExtension {
  /** {@return the {@code .config} files; later ones win} */
  @Classpath // Gradle notices a change of order only in this kind of file input.
  ConfigurableFileCollection getConfig();

  /** {@return the file that gives the order of initcalls within a level} */
  @InputFile
  @Optional
  @PathSensitive(PathSensitivity.NONE)
  RegularFileProperty getOrder();

  /** {@return the packages to scan, since they were compiled without the processor} */
  @Input
  ListProperty<String> getScan();

  /** {@return the symbols that the kernel is given, as {@code NAME} or {@code NAME=TYPE}} */
  @Input
  ListProperty<String> getProvide();

  /** {@return the types whose {@code ServiceLoader} providers become entries} */
  @Input
  ListProperty<String> getServiceTypes();

  /** {@return the jars and class folders that the application loads as modules} */
  @InputFiles
  @PathSensitive(PathSensitivity.RELATIVE)
  ConfigurableFileCollection getModules();

  /** {@return the packages that even isolated modules take from the application} */
  @Input
  ListProperty<String> getShare();

  /** {@return the {@code .config} file that the processor reads, as {@code -Ainitcall.config}} */
  @Internal
  RegularFileProperty getCompileConfig();

  /** {@return the file that {@code initcallMap} writes, as JSON if it is named {@code *.json}} */
  @Internal
  RegularFileProperty getMapFile();

  /** {@return the class that a linked folder starts; by default {@code application.mainClass}} */
  @Internal
  Property<String> getMainClass();

  /** {@return a linked folder's JVM options; by default {@code applicationDefaultJvmArgs}} */
  @Internal
  ListProperty<String> getJvmOptions();

  /** {@return the folder that {@code initcallLink} writes} */
  @Internal
  DirectoryProperty getLinkFolder();
}
