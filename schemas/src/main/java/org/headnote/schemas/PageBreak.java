package org.headnote.schemas;

/** The offset at which a page of the report begins. */
public record PageBreak(int offset, int page) {}
