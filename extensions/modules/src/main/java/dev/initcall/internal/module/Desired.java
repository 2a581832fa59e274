package dev.initcall.internal.module;

import java.util.List;

/**
 * What a caller wants of a kernel's modules. Those that it does not mention stay as they are.
 *
 * @param modules the builds that should run, some of which may be running already
 * @param removed the builds of running modules that should go
 * @param isAllOrNothing whether any failure undoes everything and is thrown. Otherwise it takes
 *     only its dependants, and of several builds of a module the highest that works runs.
 */
record Desired(List<ModuleFiles> modules, List<ModuleFiles> removed, boolean isAllOrNothing) {}
