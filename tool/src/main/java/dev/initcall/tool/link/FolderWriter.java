package dev.initcall.tool.link;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.initcall.internal.message.BadInputException;
import dev.initcall.tool.inspect.ApplicationSpec;
import dev.initcall.tool.inspect.SettingFiles;
import dev.initcall.tool.text.ToolMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Puts a new bundle in place of an earlier one. The script {@code run} names the folder of its
 * bundle, its home, so replacing that one file switches the application, and no file is touched
 * while the script or a process needs it.
 *
 * <p>The home is normally the output folder itself. To free that, the new bundle first goes into a
 * side folder {@code link-N}. It stays there if a process still runs from the output folder.
 */
public final class FolderWriter implements AutoCloseable {
  private static final String SIDE = "link-";

  private final LinkSpec spec;
  private final ClassArchive archive;
  private final OutputFolder folder;
  private final Path root;
  private final Bundle bundle;

  /** Locks the output folder. */
  public FolderWriter(LinkSpec spec) throws BadInputException, IOException {
    this.spec = spec;
    archive = new ClassArchive(spec);
    folder = OutputFolder.open(spec.output());
    root = folder.root();
    bundle = new Bundle(folder.scratch());
  }

  /** Refuses an output folder that {@code link} did not write, before any work is done. */
  public static void requireUsable(Path output) throws BadInputException {
    OutputFolder.requireUsable(output);
  }

  /** Reads all inputs, and leaves the earlier application as it is. */
  public void stage(SettingFiles settings, List<Path> classPath, boolean hasTwoVersions)
      throws BadInputException, IOException {
    bundle.addCode(classPath, hasTwoVersions, root);
    bundle.addSettings(settings);
  }

  /** Switches to the staged application, and returns the warnings. */
  public List<String> install(ApplicationSpec application, ReachableClasses classes)
      throws BadInputException, IOException {
    Launcher launcher = new Launcher(spec.mainClass(), application.classPath());
    bundle.addLauncher(launcher);
    Scripts scripts = new Scripts(spec, application, bundle, launcher);
    folder.requireFree(Stream.concat(scriptFiles().stream(), filesIn(root).stream()).toList());
    folder.claim(scriptFiles());
    List<String> warnings = new ArrayList<>(bundle.warnings());
    Path home = root;
    if (!folder.ownedFiles().isEmpty()) {
      Path side = unusedSideFolder();
      installIn(side);
      switchTo(side, scripts);
      if (new RunningStarts(root.resolve(Scripts.SH)).use(root)) {
        home = side;
        warnings.add(ToolMessage.FOLDER_IN_USE.format(root, side));
      }
    }
    if (home.equals(root)) {
      folder.remove(file -> isIn(root, file));
      installIn(root);
    }
    archive.write(launcher, classes, home, folder.scratch()).ifPresent(warnings::add);
    switchTo(home, scripts);
    removeBundlesBut(home);
    return warnings;
  }

  @Override
  public void close() throws IOException {
    folder.close();
  }

  private void installIn(Path home) throws BadInputException, IOException {
    folder.claim(filesIn(home));
    bundle.install(home);
  }

  private void switchTo(Path home, Scripts scripts) throws IOException {
    folder.replace(root.resolve(Scripts.SH), scripts.sh(root, home), true);
    folder.replace(root.resolve(Scripts.CMD), scripts.cmd(root, home), false);
  }

  private void removeBundlesBut(Path home) throws IOException {
    Set<Path> others = new TreeSet<>();
    folder.ownedFiles().forEach(file -> others.add(homeOf(file)));
    others.remove(home);
    if (!others.isEmpty()) {
      others.removeIf(new RunningStarts(root.resolve(Scripts.SH))::use);
      folder.remove(file -> others.stream().anyMatch(other -> isIn(other, file)));
    }
  }

  private boolean isIn(Path home, Path file) {
    return homeOf(file).equals(home) && !scriptFiles().contains(file);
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

  /** Returns the files to write. A jar that the user put there and then linked is not one. */
  private List<Path> filesIn(Path home) throws IOException {
    Set<Path> owned = Set.copyOf(folder.ownedFiles());
    List<Path> files = new ArrayList<>();
    for (String name : bundle.names()) {
      Path file = home.resolve(name);
      if (owned.contains(file) || !bundle.has(name, file)) {
        files.add(file);
      }
    }
    return files;
  }

  private List<Path> scriptFiles() {
    return List.of(root.resolve(Scripts.SH), root.resolve(Scripts.CMD));
  }
}
