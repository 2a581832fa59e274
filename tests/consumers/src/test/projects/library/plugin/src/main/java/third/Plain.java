package third;

import com.acme.steps.Step;

public final class Plain implements Step {}
