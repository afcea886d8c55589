package org.headnote.readers.legislation;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.headnote.readers.Particularise;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;

/** One version of an enactment, or of a piece of a code. */
record Edition(
        String source,
        String work,
        String title,
        Statute statute,
        @Nullable String date,
        @Nullable String url) {
    String id() {
        return work + "@" + requireNonNullElse(date, "undated");
    }

    Document document(String text, Layout layout) {

        var stated = new Particularise.Stated(
                id(),
                title,
                Titles.type(statute.kind()),
                List.of(),
                statute.law().jurisdiction(),
                null,
                date,
                url);
        return new Document(Particularise.of(stated, source), text, layout, Details.of(statute));
    }
}
