package dev.initcall.internal.link;

import dev.initcall.LinkException;
import dev.initcall.internal.message.LinkMessage;

/**
 * The entry point of an optional artifact. Core finds it by its class name and not through a
 * services file, because a relocator rewrites the name but by default not the file.
 */
public interface Extension {
  /** The compiler copies this constant into each artifact that reads it. */
  String RELEASE = "0.3.0";

  /** Returns the {@link #RELEASE} that the artifact was compiled with. */
  String release();

  /**
   * Makes the entry point of an artifact.
   *
   * @param name what follows {@code initcall-} in the artifact's name
   * @param feature what needs it, for the message
   * @throws LinkException if the artifact is absent, or of another release than core
   */
  static Extension load(String className, String name, String feature) {
    Extension extension;
    try {
      extension = entryPoint(className).asSubclass(Extension.class).getConstructor().newInstance();
    } catch (ClassNotFoundException e) {
      throw LinkMessage.MISSING_ARTIFACT.refusal(feature, name, RELEASE);
    } catch (ReflectiveOperationException | LinkageError e) {
      throw new LinkException(LinkMessage.ARTIFACT_VERSION.format(name, "another", RELEASE), e);
    }
    if (!extension.release().equals(RELEASE)) {
      throw LinkMessage.ARTIFACT_VERSION.refusal(name, extension.release(), RELEASE);
    }
    return extension;
  }

  /**
   * Maven puts a dependency that no module requires on the class path, even if core is on the
   * module path. Such an artifact is not among the modules to which core exports its packages.
   */
  private static Class<?> entryPoint(String className) throws ClassNotFoundException {
    try {
      return Class.forName(className);
    } catch (IllegalAccessError e) {
      Module core = Extension.class.getModule();
      for (String name : core.getPackages()) {
        core.addExports(name, core.getClassLoader().getUnnamedModule());
      }
      return Class.forName(className);
    }
  }
}
