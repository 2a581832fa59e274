package dev.initcall.gradle;

import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;

/** The settings that the application will start with. The check, the map and the link take them. */
public interface ApplicationSettings {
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
}
