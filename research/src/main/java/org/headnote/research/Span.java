package org.headnote.research;

/** A stretch of a text, and what it stands for: the authority that it cites, or the word searched for. */
public record Span(int start, int end, String target) {}
