package org.headnote.readers;

import com.google.common.primitives.Bytes;
import java.util.List;
import java.util.stream.Stream;
import org.headnote.readers.legislation.Titles;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Format;
import org.headnote.schemas.Json;
import org.headnote.schemas.Statute;
import org.jspecify.annotations.Nullable;

/**
 * A file together with what its publisher's catalogue says of it, since a court's PDF seldom says all of that itself.
 * It is stored as one line of JSON and then the file's own bytes. What the catalogue leaves null is read from the file.
 *
 * @param id the publisher's own, which for legislation includes the version
 * @param date of the decision, or the date that legislation is as at
 * @param container for a web page, the CSS selector of the document within it; null if the page has a reader of its own
 * @param furniture the selector of what to drop from the container
 */
public record Catalogued(
        Format format,
        String source,
        String id,
        DocumentType type,
        @Nullable String title,
        List<String> citations,
        @Nullable String jurisdiction,
        @Nullable String court,
        @Nullable String date,
        @Nullable String url,
        List<String> judges,
        @Nullable String fileNumber,
        Statute.@Nullable Kind kind,
        Statute.@Nullable Force force,
        @Nullable String container,
        @Nullable String furniture,
        List<String> warnings) {

    public static Catalogued judgment(
            Format format,
            String source,
            String id,
            @Nullable String title,
            List<String> citations,
            String jurisdiction,
            @Nullable String court,
            @Nullable String date,
            String url) {
        return new Catalogued(
                format,
                source,
                id,
                DocumentType.CASE,
                title,
                citations,
                jurisdiction,
                court,
                date,
                url,
                List.of(),
                null,
                null,
                null,
                null,
                null,
                List.of());
    }

    public static Catalogued legislation(
            Format format,
            String source,
            String id,
            String title,
            String jurisdiction,
            @Nullable String asAt,
            String url,
            Statute.@Nullable Kind kind,
            Statute.Force force) {

        return new Catalogued(
                format,
                source,
                id,
                Titles.type(kind),
                title,
                List.of(),
                jurisdiction,
                null,
                asAt,
                url,
                List.of(),
                null,
                kind,
                force,
                null,
                null,
                List.of());
    }

    public Catalogued before(List<String> bench, @Nullable String number) {
        return with(bench, number, container, furniture, warnings);
    }

    public Catalogued within(String selector, @Nullable String dropping) {
        return with(judges, fileNumber, selector, dropping, warnings);
    }

    public Catalogued warning(String warning) {
        return with(
                judges,
                fileNumber,
                container,
                furniture,
                Stream.concat(warnings.stream(), Stream.of(warning)).toList());
    }

    private Catalogued with(
            List<String> bench,
            @Nullable String number,
            @Nullable String selector,
            @Nullable String dropping,
            List<String> doubts) {
        return new Catalogued(
                format,
                source,
                id,
                type,
                title,
                citations,
                jurisdiction,
                court,
                date,
                url,
                bench,
                number,
                kind,
                force,
                selector,
                dropping,
                doubts);
    }

    /** The content of an original in {@link Format#CATALOGUED}. */
    public byte[] around(byte[] file) {
        return Bytes.concat(Json.MAPPER.writeValueAsBytes(this), new byte[] {'\n'}, file);
    }
}
