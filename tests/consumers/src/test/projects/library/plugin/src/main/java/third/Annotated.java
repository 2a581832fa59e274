package third;

import com.acme.steps.Order;
import com.acme.steps.Step;

@Order(-5)
final class Annotated implements Step {}
