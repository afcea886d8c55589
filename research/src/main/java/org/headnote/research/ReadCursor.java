package org.headnote.research;

import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.headnote.corpus.Head;

/** Where to go on reading in one version of one original. */
record ReadCursor(int edition, int position, int last) {
    private static final Pattern SHAPE = Pattern.compile("r(-?\\d{1,10}) (\\d{1,9}) (\\d{1,9})");

    static ReadCursor from(Head head, int position) {
        return new ReadCursor(edition(head), position, head.passages() - 1);
    }

    /** The passage count stands for the extractor: a reindex that splits the text anew moves every position. */
    static int edition(Head head) {
        return Objects.hash(head.original(), head.version(), head.passages());
    }

    static ReadCursor decode(String cursor) {
        MatchResult state = Cursors.decode(cursor, SHAPE);
        return new ReadCursor(
                (int) Long.parseLong(state.group(1)),
                Integer.parseInt(state.group(2)),
                Integer.parseInt(state.group(3)));
    }

    ReadCursor in(Head head) {
        if (edition != edition(head)) {
            throw new IllegalArgumentException(
                    "that cursor is for another text or version: leave it out to start again");
        }
        return this;
    }

    String encoded() {
        return Cursors.encode("r" + edition + " " + position + " " + last);
    }
}
