package com.acme.host;

/** The type of the symbol {@code schedule}. */
public interface Scheduler {
  void schedule(String task);
}
