package dev.initcall.junit;

import dev.initcall.BootReport;
import dev.initcall.Kernel;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.BeforeTestExecutionCallback;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;

/**
 * Ties a {@link TestKernel} to JUnit's life cycle. The kernel boots only after the callbacks of all
 * other extensions, which may fill fields or start what the entries need. It must close before
 * those extensions stop what they started. JUnit has no callback for that moment, so the kernel is
 * closed right after the test's last method. Each method is intercepted to call {@code
 * Registry.use}, because JUnit may run it on any thread.
 */
final class KernelExtension
    implements BeforeEachCallback,
        BeforeTestExecutionCallback,
        AfterTestExecutionCallback,
        AfterEachCallback,
        ParameterResolver,
        InvocationInterceptor {
  private static final Namespace NAMESPACE = Namespace.create(KernelExtension.class);
  private static final String USE = "use";

  @Override
  public void beforeEach(ExtensionContext test) throws IllegalAccessException {
    List<Object> instances = test.getRequiredTestInstances().getAllInstances();
    List<SubstituteField> substitutes = SubstituteField.of(instances);
    Optional<TestSettings> settings = TestSettings.nearest(test);
    if (settings.isPresent()) {
      // Only the outermost class's store lives as long as an instance that tests share.
      ExtensionContext outermost = test;
      while (!outermost.getParent().orElseThrow().equals(test.getRoot())) {
        outermost = outermost.getParent().orElseThrow();
      }
      for (SubstituteField field : substitutes) {
        field.clearLeftover(outermost.getStore(NAMESPACE));
      }
      int afterEachMethods = instances.stream().mapToInt(KernelExtension::afterEachMethods).sum();
      TestKernel kernel =
          new TestKernel(
              settings.get(), substitutes, test.getRoot().getStore(NAMESPACE), afterEachMethods);
      test.getStore(NAMESPACE).put(TestKernel.class, kernel);
    } else if (!substitutes.isEmpty()
        && instances.stream().map(Object::getClass).noneMatch(TestSettings::standsInside)) {
      throw MisuseMessage.NO_TEST_KERNEL.exception(
          test.getRequiredTestMethod(), substitutes.get(0));
    }
  }

  @Override
  public void interceptBeforeEachMethod(
      Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext test)
      throws Throwable {
    TestKernel kernel = kernelOf(test);
    try {
      if (kernel != null && kernel.canBoot()) {
        kernel.bootIfNeeded();
      }
      proceedWithKernel(call, test);
    } catch (Throwable e) {
      afterTestExecution(test); // JUnit will skip the test, and this callback with it.
      throw e;
    }
  }

  @Override
  public void beforeTestExecution(ExtensionContext test) throws Exception {
    TestKernel kernel = kernelOf(test);
    if (kernel != null) {
      kernel.bootIfNeeded();
      kernel.requireSubstitutesUnchanged();
      // JUnit walks the stream of a test factory on this thread, outside any method.
      test.getStore(NAMESPACE).put(USE, kernel.use());
    }
  }

  @Override
  public void interceptTestMethod(
      Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext test)
      throws Throwable {
    proceedWithKernel(call, test);
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext test)
      throws Throwable {
    proceedWithKernel(call, test);
  }

  @Override
  public <T> T interceptTestFactoryMethod(
      Invocation<T> call, ReflectiveInvocationContext<Method> method, ExtensionContext test)
      throws Throwable {
    return proceedWithKernel(call, test);
  }

  @Override
  public void interceptDynamicTest(
      Invocation<Void> call, DynamicTestInvocationContext dynamic, ExtensionContext test)
      throws Throwable {
    proceedWithKernel(call, test);
  }

  @Override
  public void interceptAfterEachMethod(
      Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext test)
      throws Throwable {
    TestKernel kernel = kernelOf(test);
    AutoCloseable end = kernel == null ? null : kernel::endAfterEachMethod;
    try (end) {
      proceedWithKernel(call, test);
    }
  }

  @Override
  public void afterTestExecution(ExtensionContext test) throws Exception {
    TestKernel kernel = kernelOf(test);
    if (kernel != null) {
      kernel.closeIfNoMethodIsLeft();
    }
  }

  /** Closes a kernel that is still open because JUnit could not call one of the methods. */
  @Override
  public void afterEach(ExtensionContext test) throws Exception {
    TestKernel kernel = kernelOf(test);
    AutoCloseable use = test.getStore(NAMESPACE).remove(USE, AutoCloseable.class);
    try (use) {
      if (kernel != null) {
        kernel.close();
      }
    }
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext test) {
    Class<?> type = parameter.getParameter().getType();
    return type == Kernel.class || type == BootReport.class;
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext test) {
    Class<?> type = parameter.getParameter().getType();
    TestKernel kernel = kernelOf(test);
    if (kernel == null) {
      throw MisuseMessage.OUTSIDE_TEST.exception(
          parameter.getDeclaringExecutable(), type.getSimpleName());
    }
    try {
      return type == Kernel.class ? kernel.bootIfNeeded() : kernel.report();
    } catch (Exception e) {
      throw new ParameterResolutionException(e.getMessage(), e);
    }
  }

  private static <T> T proceedWithKernel(Invocation<T> call, ExtensionContext test)
      throws Throwable {
    TestKernel kernel = kernelOf(test);
    AutoCloseable use = kernel == null ? null : kernel.use();
    try (use) {
      return call.proceed();
    }
  }

  private static int afterEachMethods(Object instance) {
    return AnnotationSupport.findAnnotatedMethods(
            instance.getClass(), AfterEach.class, HierarchyTraversalMode.BOTTOM_UP)
        .size();
  }

  private static @Nullable TestKernel kernelOf(ExtensionContext test) {
    return test.getStore(NAMESPACE).get(TestKernel.class, TestKernel.class);
  }
}
