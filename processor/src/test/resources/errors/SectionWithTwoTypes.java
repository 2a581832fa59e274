package errors;

import dev.initcall.annotations.*;

@Section(value = "things", type = Object.class)
@Section(value = "things", type = Cloneable.class)
class SectionWithTwoTypes implements Cloneable {}
