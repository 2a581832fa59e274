package dev.initcall.outputs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.initcall.testkit.Jvm;
import dev.initcall.testkit.Result;
import org.junit.jupiter.api.Test;

class BlogTest {
  @Test
  void theLibraryRunsThePlainProviderAndThenItsAnnotatedPlugin() {
    Result result =
        Jvm.run(Examples.classes("library/blog", "library/slugs"), "com.acme.blog.Main");

    assertThat(result.succeeded().lines()).containsExactly("salt-and-pepper");
    assertThat(result.err()).isEmpty();
  }
}
