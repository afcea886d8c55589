package org.headnote.schemas;

import java.util.List;

/**
 * The permanent record that a judgment was taken down. It holds no name and no text.
 *
 * @param spared other decisions that start on the same page of a report
 */
public record Removal(
        List<String> originals, List<Cite> citations, List<String> urls, List<String> spared, String date) {}
