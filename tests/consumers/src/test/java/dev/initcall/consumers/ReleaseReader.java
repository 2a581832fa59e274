package dev.initcall.consumers;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.repository.WorkspaceReader;
import org.eclipse.aether.repository.WorkspaceRepository;

/**
 * A Maven extension that answers for the group {@code dev.initcall} from the folder of {@link
 * Release}. An ordinary repository would not do: Maven copies what it finds there into the local
 * repository, and a mirror of {@code *} hides it.
 */
public final class ReleaseReader implements WorkspaceReader {
  /** The system property that names the folder. */
  static final String FOLDER = "release.folder";

  private final WorkspaceRepository repository = new WorkspaceRepository("initcall");

  @Override
  public WorkspaceRepository getRepository() {
    return repository;
  }

  /** Also names a file that is missing, so that Maven cannot fall back on an installed one. */
  @Override
  public File findArtifact(Artifact artifact) {
    if (!artifact.getGroupId().equals("dev.initcall")) {
      return null;
    }
    String classifier = artifact.getClassifier().isEmpty() ? "" : "-" + artifact.getClassifier();
    String name = artifact.getArtifactId() + "-" + artifact.getVersion() + classifier;
    return Path.of(System.getProperty(FOLDER), "dev", "initcall")
        .resolve(artifact.getArtifactId())
        .resolve(artifact.getVersion())
        .resolve(name + "." + artifact.getExtension())
        .toFile();
  }

  @Override
  public List<String> findVersions(Artifact artifact) {
    return List.of();
  }
}
