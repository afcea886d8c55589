package org.headnote.readers;

import java.util.Collections;
import java.util.List;
import org.headnote.schemas.Page;

/** Reads the pages of a PDF that have no usable text layer. */
@FunctionalInterface
public interface Transcriber {
    /** Leaves such pages blank, for a caller that only wants to know which document it has. */
    Transcriber BLANK = (_, pages) -> Collections.nCopies(pages.size(), new Page(612, 792, List.of(), 0));

    /** The pages at these indexes, which count from 0, in the same order. */
    List<Page> transcribe(byte[] pdf, List<Integer> pages);
}
