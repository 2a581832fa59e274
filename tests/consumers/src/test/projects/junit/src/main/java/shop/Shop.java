package shop;

import dev.initcall.annotations.ExportSymbol;
import dev.initcall.annotations.InitCall;
import dev.initcall.annotations.Symbol;

public class Shop {
  public interface Mail {
    void send(String text);
  }

  @InitCall
  @ExportSymbol
  static Mail connect() {
    throw new IllegalStateException("a test must not send mail");
  }

  @InitCall
  static void open(@Symbol Mail mail) {
    mail.send("open");
  }
}
