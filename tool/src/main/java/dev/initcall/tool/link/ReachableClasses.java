package dev.initcall.tool.link;

import dev.initcall.BootReport;
import dev.initcall.InitResult;
import dev.initcall.Kernel;
import dev.initcall.Modules;
import dev.initcall.Outcome;
import dev.initcall.Registry;
import dev.initcall.tool.inspect.CoreAdapter;
import io.github.classgraph.ClassGraph;
import io.github.classgraph.ClassInfo;
import io.github.classgraph.ScanResult;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chooses the classes to archive from class files, since linking must not run the application. Each
 * archived class slows every start a little, so core's are taken only if the program can need them.
 */
public final class ReachableClasses {
  /** The API through which a program can do no more than boot and read the report. */
  private static final Set<String> BOOT_API =
      Stream.of(Registry.class, BootReport.class, InitResult.class, Outcome.class)
          .map(Class::getName)
          .collect(Collectors.toSet());

  private final SortedSet<String> reached = new TreeSet<>();
  private final Set<String> ofTheJdk = new HashSet<>();
  private final Set<ClassInfo> notEntered = new HashSet<>();

  private ReachableClasses() {}

  /** Finds the main class, the entries' classes, and every class that those refer to. */
  public static ReachableClasses from(String mainClass, CoreAdapter core, ClassLoader loader) {
    Set<String> roots = new HashSet<>(List.of(mainClass.replace('$', '.')));
    core.entryClasses().forEach(name -> roots.add(name.replace('$', '.')));
    try (ScanResult scan =
        new ClassGraph()
            .overrideClassLoaders(loader)
            .enableInterClassDependencies()
            .enableExternalClasses()
            .rejectPackages(ClassGraph.class.getPackageName(), "nonapi")
            .rejectPackages(CoreAdapter.RARE_PACKAGES.toArray(new String[0]))
            .scan()) {
      ReachableClasses classes = new ReachableClasses();
      classes.follow(
          scan.getAllClasses().filter(type -> roots.contains(type.getName().replace('$', '.'))),
          (user, used) -> !CoreAdapter.isCorePackage(used.getPackageName()));
      List<ClassInfo> api = List.copyOf(classes.notEntered);
      if (!core.hasOnlyBareInitcalls() || !api.stream().allMatch(ReachableClasses::isBootApi)) {
        ClassInfo registry = scan.getClassInfo(Registry.class.getName());
        classes.follow(
            Stream.concat(api.stream(), Stream.of(registry)).toList(),
            (user, used) -> !isOfferOfModules(user, used));
      }
      classes.reached.addAll(
          scan.getAllClasses()
              .filter(
                  type ->
                      isBootApi(type) || CoreAdapter.BOOT_PACKAGES.contains(type.getPackageName()))
              .getNames());
      return classes;
    }
  }

  /** Returns the binary names of the classes on the class path. */
  public Set<String> names() {
    return reached;
  }

  /** Returns the classes of the JDK that those refer to. */
  Set<String> ofTheJdk() {
    return ofTheJdk;
  }

  private void follow(Collection<ClassInfo> roots, BiPredicate<ClassInfo, ClassInfo> enters) {
    Deque<ClassInfo> pending = new ArrayDeque<>(roots);
    while (!pending.isEmpty()) {
      ClassInfo type = pending.remove();
      if (type.getName().matches("(java|javax|jdk|com\\.sun)\\..*") && type.isExternalClass()) {
        ofTheJdk.add(type.getName());
      } else if (!type.isExternalClass() && reached.add(type.getName()) && !type.isAnnotation()) {
        for (ClassInfo used : type.getClassDependencies()) {
          (enters.test(type, used) ? pending : notEntered).add(used);
        }
        pending.addAll(type.getInnerClasses());
      }
    }
  }

  private static boolean isBootApi(ClassInfo type) {
    return BOOT_API.contains(type.getName());
  }

  /** Every kernel offers modules, but their classes are needed only if the program asks. */
  private static boolean isOfferOfModules(ClassInfo user, ClassInfo used) {
    return user.getName().equals(Kernel.class.getName())
        && (used.getName().equals(Modules.class.getName())
            || used.getPackageName().equals(CoreAdapter.MODULE_PACKAGE));
  }
}
