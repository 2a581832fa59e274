package drivers;

/** An ordinary provider, which has no annotation. */
public class Poll implements Runnable {
  @Override
  public void run() {}
}
