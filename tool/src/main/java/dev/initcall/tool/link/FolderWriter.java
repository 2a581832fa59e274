package dev.initcall.tool.link;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.inspect.Application;
import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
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

  private final LinkJob job;
  private final OutputFolder folder;
  private final Path root;
  private final Bundle bundle;
  private final List<Path> scriptFiles;

  FolderWriter(LinkJob job, OutputFolder folder) {
    this.job = job;
    this.folder = folder;
    root = folder.root();
    bundle = new Bundle(folder.scratch(), job);
    scriptFiles = List.of(root.resolve(Scripts.SH), root.resolve(Scripts.CMD));
  }

  /** Switches the folder to the application, and returns the warnings. */
  List<String> write(Application application, Consumer<String> log)
      throws BadInputException, IOException {
    log.accept(
        "[2/3] copying " + application.classPath.size() + " jars and folders to " + job.output());
    Set<String> classes = ReachableClasses.of(job.mainClass(), application);
    bundle.stage(application, root);
    application.close(); // Its jars may be among the files that are replaced.
    log.accept("[3/3] archiving " + classes.size() + " classes");
    Scripts scripts = new Scripts(job, application.settings, bundle);
    folder.requireFree(Stream.concat(scriptFiles.stream(), bundle.filesIn(root).stream()).toList());
    folder.claim(scriptFiles);
    List<String> warnings = new ArrayList<>(bundle.warnings);
    Path home = root;
    if (!folder.ownedFiles().isEmpty()) {
      Path side = unusedSideFolder();
      installIn(side);
      switchTo(side, scripts);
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
    switchTo(home, scripts);
    removeBundlesBut(home);
    return warnings;
  }

  private Optional<String> archive(Set<String> classes, Path home) throws IOException {
    // An agent could not transform the classes that an AOT cache has loaded before it starts.
    Optional<String> obstacle =
        bundle.launcher.has(Launcher.AGENT)
            ? Optional.of(Launcher.AGENT)
            : JvmOptions.rulingOutArchive(job.jvmOptions());
    return obstacle.isPresent()
        ? obstacle.map(ToolMessage.ARCHIVE_RULED_OUT::format)
        : ClassArchive.write(classes, job.jvmOptions(), home, folder.scratch());
  }

  private void installIn(Path home) throws BadInputException, IOException {
    folder.claim(bundle.filesIn(home));
    bundle.install(home);
  }

  private void switchTo(Path home, Scripts scripts) throws IOException {
    folder.replace(root.resolve(Scripts.SH), scripts.sh(root, home), /* executable= */ true);
    folder.replace(root.resolve(Scripts.CMD), scripts.cmd(root, home), /* executable= */ false);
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
