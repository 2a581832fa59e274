package dev.initcall.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Project;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * Where a user's Maven gets its artifacts.
 *
 * @param settings the user's settings, which need not exist
 * @param central the address of Maven Central, or of the mirror that the settings name for it
 */
record MavenSetup(
    Path settings, Path globalSettings, Path localRepository, String central, boolean offline) {
  /** The set-up of the Maven build that runs these tests. */
  static final MavenSetup USERS =
      new MavenSetup(
          Path.of(System.getProperty("users.settings")),
          Path.of(System.getProperty("users.globalSettings")),
          Path.of(System.getProperty("users.repository")),
          lastAddressIn(System.getProperty("users.remoteRepositories")),
          System.getProperty("users.mode").equals("offline=true"));

  /** Fails if the tests wrote this project's group, or their projects', into the repository. */
  void assertNothingInstalled() {
    long testsStarted = ManagementFactory.getRuntimeMXBean().getStartTime();
    for (String group : new String[] {"dev/initcall", "com/acme"}) {
      Path folder = localRepository.resolve(group);
      if (Files.exists(folder)) {
        assertThat(Project.filesIn(folder))
            .as("files installed into the local repository")
            .noneMatch(file -> file.toFile().lastModified() >= testsStarted);
      }
    }
  }

  /** Maven prints each repository as {@code id (address, ...)}, with Central or its mirror last. */
  private static String lastAddressIn(String repositories) {
    return Pattern.compile("\\((\\S+),")
        .matcher(repositories)
        .results()
        .reduce((earlier, later) -> later)
        .orElseThrow()
        .group(1);
  }
}
