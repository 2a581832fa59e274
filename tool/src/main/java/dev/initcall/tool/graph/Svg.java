package dev.initcall.tool.graph;

import dev.initcall.tool.text.Printable;
import java.util.Locale;

/** The few shapes that the picture needs. A tooltip may be empty. */
final class Svg {
  private final StringBuilder body = new StringBuilder();

  void rect(double x, double y, double width, double height, String fill, String tooltip) {
    add(
        "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\">%s</rect>",
        x, y, width, height, fill, title(tooltip));
  }

  /** Draws a triangle that points down at the given place. */
  void pointer(double x, double y, String fill, String tooltip) {
    add("<path d=\"M%.1f %.1fl-5 -8h10z\" fill=\"%s\">%s</path>", x, y, fill, title(tooltip));
  }

  void text(double x, double y, String text, String anchor) {
    add("<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">%s</text>", x, y, anchor, escape(text));
  }

  void heading(double x, double y, String text) {
    String font = "font-size=\"13\" font-weight=\"bold\"";
    add("<text x=\"%.1f\" y=\"%.1f\" %s>%s</text>", x, y, font, escape(text));
  }

  String document(int width, int height, String ink) {
    return """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" \
        font-family="monospace" font-size="11" fill="%3$s">
        <rect width="%1$s" height="%2$s" fill="white"/>
        %4$s</svg>
        """
        .formatted(width, height, ink, body);
  }

  @SuppressWarnings("AnnotateFormatMethod") // That annotation would be a dependency of its own.
  private void add(String format, Object... values) {
    body.append(String.format(Locale.ROOT, format, values)).append('\n');
  }

  private static String title(String tooltip) {
    return tooltip.isEmpty() ? "" : "<title>" + escape(tooltip) + "</title>";
  }

  private static String escape(String text) {
    return Printable.of(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
