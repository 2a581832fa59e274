package dev.initcall.processor.read;

import javax.lang.model.element.Element;

/** An error that is held back until it is sure that its class need not wait for a later round. */
record Problem(Element place, String text) {}
