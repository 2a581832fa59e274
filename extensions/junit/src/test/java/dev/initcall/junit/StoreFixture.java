package dev.initcall.junit;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A superclass for test classes that boot the store and read its log. */
@InitCallTest(include = "com.acme.store")
abstract class StoreFixture {
  @Substitute("log")
  final List<String> log = new CopyOnWriteArrayList<>();
}
