package dev.initcall.scan;

import dev.initcall.internal.config.Names;
import dev.initcall.rules.AnnotationNames;
import dev.initcall.rules.TableFormat;
import io.github.classgraph.MethodInfo;
import io.github.classgraph.MethodParameterInfo;
import java.util.ArrayList;
import java.util.List;

/** Reads the static methods that the runtime calls around the boot: exit calls and parameters. */
final class HandlerRows {
  private HandlerRows() {}

  static List<RowBuilder> of(Subject subject) {
    List<RowBuilder> rows = new ArrayList<>();
    if (subject.member() instanceof MethodInfo method) {
      if (subject.marks().has(AnnotationNames.EXIT_CALL)) {
        if (method.getParameterInfo().length > 0) {
          subject.fault("is an exit call with parameters; remove them");
        }
        rows.add(new RowBuilder(subject, TableFormat.EXIT_SECTION));
      }
      for (Mark mark : subject.marks().all(AnnotationNames.BOOT_PARAM)) {
        rows.add(bootParameter(subject, method, mark));
      }
      for (RowBuilder row : rows) {
        checkResult(subject, method);
        row.call = Code.call(subject.type(), method, 0);
      }
    }
    return rows;
  }

  static void checkResult(Subject subject, MethodInfo method) {
    String result = Types.resultOf(method);
    if (!result.equals("void") && !result.equals("int")) {
      subject.fault("returns " + result + " from " + method.getName() + "(); return void or int");
    }
  }

  private static RowBuilder bootParameter(Subject subject, MethodInfo method, Mark mark) {
    String name = mark.text("value");
    if (!Names.isParameterName(name)) {
      subject.fault(
          "takes the boot parameter \""
              + name
              + "\"; use a name without spaces, quotes, '=' or a leading '-'");
    }
    MethodParameterInfo[] parameters = method.getParameterInfo();
    String takes = parameters.length == 1 ? TableFormat.takes(Types.typeOf(parameters[0])) : "";
    if (takes.isEmpty()) {
      subject.fault(
          "cannot take a boot parameter; give it one String, boolean, int or long parameter");
    }
    return new RowBuilder(subject, TableFormat.PARAM_SECTION)
        .add(TableFormat.NAME + name)
        .add(TableFormat.TAKES + takes)
        .addIf(mark.flag("early"), TableFormat.EARLY);
  }
}
