package dev.initcall.tool.link;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.inspect.CoreAdapter;
import dev.initcall.tool.inspect.SettingFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The files that one linked version of an application runs from. They are gathered in a staging
 * folder first, since the inputs may be among the files that they replace.
 */
final class Bundle {
  static final String LAUNCHER = "launcher.jar";

  private final Path staging;
  private final List<String> jars = new ArrayList<>();
  private final List<String> settingFiles = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private boolean needsSearch;

  Bundle(Path staging) {
    this.staging = staging;
  }

  /** Copies the jars, packs the folders without {@code output}, and adds the launcher. */
  void addCode(List<Path> classPath, boolean hasTwoVersions, Path output)
      throws BadInputException, IOException {
    Map<Path, Path> originals = new LinkedHashMap<>();

    for (Path element : classPath) {
      String name = unusedName(element);
      Files.createDirectories(staging.resolve(name).getParent());
      if (Files.isDirectory(element)) {
        JarWriter.pack(element, output, staging.resolve(name));
      } else {
        // A copy of the path would keep its permissions, which may let only its owner read it.
        try (InputStream in = Files.newInputStream(element)) {
          Files.copy(in, staging.resolve(name));
        }
      }
      jars.add(name);
      originals.put(staging.resolve(name), element);
    }
    ClassPathHeaders headers = new ClassPathHeaders(originals);
    headers.correct();
    warnings.addAll(headers.openEnds());
    // Only a start that searches warns of two versions, and finds what a header adds later.
    needsSearch = hasTwoVersions || !warnings.isEmpty();
    JarWriter.launcher(jars, staging.resolve(LAUNCHER));
  }

  /** Returns whether each start must search for tables, in place of reading their list. */
  boolean needsSearch() {
    return needsSearch;
  }

  List<String> warnings() {
    return warnings;
  }

  /** Copies the config and order files, each under the name of the property that takes it. */
  void addSettings(SettingFiles files) throws IOException {
    for (Map.Entry<String, String> file : files.texts().entrySet()) {
      Files.writeString(staging.resolve(file.getKey()), file.getValue());
      settingFiles.add(file.getKey());
    }
  }

  List<String> settingFiles() {
    return settingFiles;
  }

  /** Returns the checksum and size of each file that holds code, by its name in the bundle. */
  Map<String, String> checksums() throws IOException {
    Map<String, String> checksums = new LinkedHashMap<>();
    for (String name : concat(List.of(LAUNCHER), jars)) {
      checksums.put(name, Cksum.of(staging.resolve(name)));
    }
    return checksums;
  }

  /** Returns every file that an installed bundle may have. */
  List<String> names() {
    return concat(
        staged(), List.of(CoreAdapter.TABLE_LIST, CoreAdapter.STORED_IMAGE, ClassArchive.FILE));
  }

  /** Returns whether a file has the contents of this bundle's file of that name. */
  boolean has(String name, Path file) throws IOException {
    return staged().contains(name)
        && Files.isRegularFile(file, NOFOLLOW_LINKS)
        && Files.mismatch(staging.resolve(name), file) < 0;
  }

  /**
   * Copies the staged files to {@code home}, and writes the table list. A file that is already
   * there stays: the caller has made sure with {@link #has} that its contents are the same.
   */
  void install(Path home) throws IOException {
    // The run script knows a copy that has lost its times by a time other than the launcher's.
    FileTime linked = FileTime.from(System.currentTimeMillis() / 1000 - 2, TimeUnit.SECONDS);
    for (String name : staged()) {
      if (Files.notExists(home.resolve(name))) {
        Files.createDirectories(home.resolve(name).getParent());
        Files.copy(staging.resolve(name), home.resolve(name));
        Files.setLastModifiedTime(home.resolve(name), linked);
      }
    }
    CoreAdapter.writeTableList(home, jars.stream().map(home::resolve).toList());
  }

  private List<String> staged() {
    return concat(concat(List.of(LAUNCHER), jars), settingFiles);
  }

  /** Returns a name for a jar that needs no quoting in a shell, a manifest or a URL. */
  private String unusedName(Path element) {
    String plain = String.valueOf(element.getFileName()).replaceAll("[^A-Za-z0-9._-]+", "_");
    String file = plain.replaceFirst("(?i)\\.jar$", "") + ".jar";
    String name = CoreAdapter.LIBRARY + "/" + file;
    // A start tells two versions of one plugin by their file names. So a second jar keeps its
    // name, in a subfolder. A second "classes" must not look like the first, and gets a number.
    String separator = CoreAdapter.isKnownByName(element) ? "/" : "_";
    for (int i = 2; jars.stream().anyMatch(name::equalsIgnoreCase); i++) {
      name = CoreAdapter.LIBRARY + "/" + i + separator + file;
    }
    return name;
  }

  private static List<String> concat(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
