package dev.initcall.tool.link;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Puts a new {@link Bundle} in place of an earlier one. A bundle's <em>home</em> is the folder that
 * holds it. The script {@code run} names the home, so replacing that script switches the
 * application, and no file is touched while the script or a process needs it.
 *
 * <p>The home is normally the output folder itself. To empty that, the new bundle first goes into a
 * side folder {@code link-N}. It stays there if a process still runs from the output folder.
 */
final class FolderWriter {
  private static final String SIDE = "link-";

  private final OutputFolder folder;
  private final Path root;
  private final Bundle bundle;
  private final List<Path> scriptFiles;

  FolderWriter(OutputFolder folder, Bundle bundle) {
    this.folder = folder;
    this.bundle = bundle;
    root = folder.root();
    scriptFiles = List.of(root.resolve(Scripts.SH), root.resolve(Scripts.CMD));
  }

  /** Switches the folder to the bundle, with an archive of the classes. Returns the warnings. */
  List<String> write(Set<String> classes) throws IOException {
    folder.requireFree(Stream.concat(scriptFiles.stream(), bundle.filesIn(root).stream()).toList());
    folder.claim(scriptFiles);
    List<String> warnings = new ArrayList<>(bundle.warnings);
    Path home = root;
    if (!folder.ownedFiles().isEmpty()) {
      Path side = unusedSideFolder();
      installIn(side);
      switchTo(side);
      if (RunningApplications.use(root, root)) {
        home = side;
        warnings.add(ToolMessage.FOLDER_IN_USE.format(root, side));
      }
    }
    if (home.equals(root)) {
      folder.remove(file -> isIn(root, file));
      installIn(root);
    }
    archive(classes, home).ifPresent(warnings::add);
    switchTo(home);
    removeBundlesBut(home);
    return warnings;
  }

  private Optional<String> archive(Set<String> classes, Path home) throws IOException {
    List<String> options = bundle.job.jvmOptions();
    // An agent could not transform the classes that an AOT cache has loaded before it starts.
    Optional<String> obstacle =
        bundle.launcher.has(Launcher.AGENT)
            ? Optional.of(Launcher.AGENT)
            : JvmOptions.rulingOutArchive(options);
    return obstacle.isPresent()
        ? obstacle.map(ToolMessage.ARCHIVE_RULED_OUT::format)
        : ClassArchive.write(classes, options, home, folder.scratch());
  }

  private void installIn(Path home) throws IOException {
    folder.claim(bundle.filesIn(home));
    bundle.install(home);
  }

  private void switchTo(Path home) throws IOException {
    folder.replace(
        root.resolve(Scripts.SH), Scripts.sh(bundle, root, home), /* executable= */ true);
    folder.replace(
        root.resolve(Scripts.CMD), Scripts.cmd(bundle, root, home), /* executable= */ false);
  }

  private void removeBundlesBut(Path home) throws IOException {
    for (Path other : folder.ownedFiles().stream().map(this::homeOf).distinct().toList()) {
      if (!other.equals(home) && !RunningApplications.use(root, other)) {
        folder.remove(file -> isIn(other, file));
      }
    }
  }

  private boolean isIn(Path home, Path file) {
    return homeOf(file).equals(home) && !scriptFiles.contains(file);
  }

  private Path homeOf(Path file) {
    Path first = root.relativize(file).getName(0);
    return first.toString().startsWith(SIDE) ? root.resolve(first) : root;
  }

  private Path unusedSideFolder() {
    int number = 1;
    while (Files.exists(root.resolve(SIDE + number), NOFOLLOW_LINKS)) {
      number++;
    }
    return root.resolve(SIDE + number);
  }
}
