package builder;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.IWorkspaceDescription;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;

/**
 * Reads lines of the form "build PROJECT" or "clean PROJECT", and answers each with the project's
 * error markers and then the line "done".
 */
public class Commands implements IApplication {
  @Override
  public Object start(IApplicationContext context) throws Exception {
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    IWorkspaceDescription description = workspace.getDescription();
    description.setAutoBuilding(false);
    workspace.setDescription(description);
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      IProject project = workspace.getRoot().getProject(line.split(" ")[1]);
      if (!project.exists()) {
        project.create(null);
        project.open(null);
      }
      // An editor tells Eclipse of the sources. Nobody tells it what a processor did to the output.
      project.getFolder("src").refreshLocal(IResource.DEPTH_INFINITE, null);
      if (line.startsWith("clean")) {
        workspace.build(IncrementalProjectBuilder.CLEAN_BUILD, null);
      }
      workspace.build(IncrementalProjectBuilder.INCREMENTAL_BUILD, null);
      for (IMarker marker : project.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE)) {
        if (marker.getAttribute(IMarker.SEVERITY, 0) == IMarker.SEVERITY_ERROR) {
          System.out.printf(
              "%s:%d: %s%n",
              marker.getResource().getName(),
              marker.getAttribute(IMarker.LINE_NUMBER, 0),
              marker.getAttribute(IMarker.MESSAGE, ""));
        }
      }
      System.out.println("done");
    }
    return EXIT_OK;
  }

  @Override
  public void stop() {}
}
