package dev.initcall.gradle;

import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;

/** The {@code initcall} block of a build script. */
public interface InitCallExtension extends ApplicationSettings {
  /** {@return the {@code .config} file that the processor reads, as {@code -Ainitcall.config}} */
  RegularFileProperty getCompileConfig();

  /** {@return the file that {@code initcallMap} writes, as JSON if its name ends in that} */
  RegularFileProperty getMapFile();

  /** {@return the class that a linked folder starts; by default the application plugin's} */
  Property<String> getMainClass();

  /** {@return the JVM options of a linked folder; by default the application plugin's} */
  ListProperty<String> getJvmOptions();

  /** {@return the folder that {@code initcallLink} writes} */
  DirectoryProperty getLinkFolder();
}
