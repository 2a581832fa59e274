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

/** The {@code initcall} block of a build script. The annotations say what the check reads. */
public interface InitCallExtension {
  /** {@return the {@code .config} files; later ones win} */
  @Classpath // Gradle notices a change of order only in this kind of file input.
  ConfigurableFileCollection getConfig();

  /** {@return the link-order file} */
  @InputFile
  @Optional
  @PathSensitive(PathSensitivity.NONE)
  RegularFileProperty getOrder();

  /** {@return the packages that were compiled without the processor} */
  @Input
  ListProperty<String> getScan();

  /** {@return the symbols that the application provides, as {@code NAME} or {@code NAME=TYPE}} */
  @Input
  ListProperty<String> getProvide();

  /** {@return the types whose {@code ServiceLoader} providers join their sections} */
  @Input
  ListProperty<String> getServiceTypes();

  /** {@return the jars and class folders that the application loads as modules} */
  @InputFiles
  @PathSensitive(PathSensitivity.RELATIVE)
  ConfigurableFileCollection getModules();

  /** {@return the packages that even isolated modules take from the host} */
  @Input
  ListProperty<String> getShare();

  /** {@return the {@code .config} file that the processor reads, as {@code -Ainitcall.config}} */
  @Internal
  RegularFileProperty getCompileConfig();

  /** {@return the file that {@code initcallMap} writes, as JSON if its name ends in that} */
  @Internal
  RegularFileProperty getMapFile();

  /** {@return the class that a linked folder starts; by default the application plugin's} */
  @Internal
  Property<String> getMainClass();

  /** {@return the JVM options of a linked folder; by default the application plugin's} */
  @Internal
  ListProperty<String> getJvmOptions();

  /** {@return the folder that {@code initcallLink} writes} */
  @Internal
  DirectoryProperty getLinkFolder();
}
