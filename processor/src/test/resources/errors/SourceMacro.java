package errors;

import dev.initcall.annotations.*;

@InitCall
@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.SOURCE)
@interface SourceMacro {}
