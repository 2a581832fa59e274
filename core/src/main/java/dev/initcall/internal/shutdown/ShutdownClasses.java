package dev.initcall.internal.shutdown;

import dev.initcall.LinkException;
import dev.initcall.internal.config.ConfigValue;
import dev.initcall.internal.config.Names;
import dev.initcall.internal.jvm.Log;
import dev.initcall.internal.jvm.Poller;
import dev.initcall.internal.jvm.Stacks;
import dev.initcall.internal.jvm.Waits;
import dev.initcall.internal.link.Definition;
import dev.initcall.internal.link.LinkProblems;
import dev.initcall.internal.link.TypeNames;
import dev.initcall.internal.message.LoadFailure;
import dev.initcall.internal.message.RunMessage;
import dev.initcall.internal.run.BoundEntry;
import dev.initcall.internal.run.Claim;
import dev.initcall.internal.run.ModuleContext;
import dev.initcall.internal.run.Resource;
import dev.initcall.internal.run.Secrets;
import dev.initcall.internal.run.StopOrder;
import dev.initcall.internal.run.Symbols;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Map;

/**
 * Loads the classes that a shutdown needs, long before it begins. By then a deployment may have
 * overwritten our jar, or a container may have closed its class loader.
 */
@SuppressWarnings("UnusedVariable") // Naming a class is what loads it.
public final class ShutdownClasses {
  private ShutdownClasses() {}

  static void loadForSteps() {
    Class<?>[] ours = {
      StepRunner.Running.class,
      StepWatch.class,
      OwnerWaits.class,
      StopOrder.class,
      StopOrder.Visit.class,
      Poller.class,
      Waits.class,
      Stacks.class,
      Log.class,
      RunMessage.class,
      LoadFailure.class,
      ConfigValue.class,
      ConfigValue.Form.class,
      Secrets.class,
      Secrets.Redacted.class
    };
    // Tomcat refuses a stopped application even the JDK's classes.
    Class<?>[] jdks = {
      Map.Entry.class,
      Iterator.class,
      Record.class,
      Deque.class,
      ArrayDeque.class,
      Thread.State.class,
      StackTraceElement.class,
      LinkageError.class
    };
  }

  /** Loads what it takes to get the values of symbols, and to make those that are still missing. */
  public static void loadForImports() {
    Class<?>[] ours = {
      Symbols.class,
      BoundEntry.class,
      Claim.class,
      Resource.class,
      TypeNames.class,
      Names.class,
      ModuleContext.class,
      Definition.Provided.class,
      LinkProblems.class,
      LinkException.class
    };
  }
}
