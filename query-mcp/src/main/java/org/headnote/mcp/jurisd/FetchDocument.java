package org.headnote.mcp.jurisd;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Format;
import org.headnote.mcp.Tool;
import org.headnote.mcp.bibliography.Project;
import org.headnote.research.Authority;
import org.headnote.research.Identification;
import org.headnote.research.NumberedText;
import org.headnote.research.Provenance;
import org.jspecify.annotations.Nullable;

/** {@code fetch_document_text}. */
public final class FetchDocument {
    /** The words are in a result twice: as text, and by paragraph. */
    private static final int USUAL_CHARACTERS = 6500;

    private static final int MOST_CHARACTERS = 12_000;
    private static final String PLAIN = "text/plain";

    public record Request(
            @JsonPropertyDescription("A document's URL, or any citation, case name or id")
            String url,

            @JsonPropertyDescription(
                    "The key of this source in the bibliography, whose record of its text is then refreshed")
            @Nullable
            String citeKey,

            @JsonPropertyDescription(Format.DESCRIPTION) @Nullable
            Format format,

            @JsonPropertyDescription("A nextCursor, or a search result's readFrom") @Nullable
            String cursor,

            @JsonPropertyDescription("How much to read, from 1,000 to 12,000; 6,500 by default") @Nullable
            Integer characters) {}

    public record Metadata(
            @JsonPropertyDescription("Of this part of the text")
            String contentLength,

            String contentType,
            @Nullable String source) {}

    public record Answer(
            @JsonUnwrapped Identification identification,

            @JsonPropertyDescription("Empty unless the verdict is verified")
            String text,

            String contentType,
            @Nullable String sourceUrl,
            Metadata metadata,
            List<NumberedText.Numbered> paragraphs,
            boolean ocrUsed,
            @Nullable String nextCursor,
            @JsonUnwrapped Provenance provenance,
            @JsonIgnore Format format) {}

    static final Tool<Request, Answer> TOOL = Tool.of(
                    "fetch_document_text",
                    "Fetch a document's text",
                    "Returns the text of a judgment or enactment, with its numbered paragraphs. Long text is cut at a paragraph, with a cursor to go on.",
                    Request.class,
                    Answer.class,
                    Tool.Effect.READS_LIVE,
                    FetchDocument::answer)
            .written((_, answer) -> written(answer));

    private FetchDocument() {}

    private static Answer answer(Desk desk, Request asked) {
        Format format = Format.of(asked.format(), desk);
        NumberedText.Answer read = desk.research()
                .readNumbered(new NumberedText.Request(
                        asked.url(),
                        asked.cursor(),
                        Defaults.within(
                                "characters",
                                requireNonNullElse(asked.characters(), USUAL_CHARACTERS),
                                1000,
                                MOST_CHARACTERS)));
        Optional<Authority> document = Optional.ofNullable(read.identification().authority());
        var metadata = new Metadata(
                String.valueOf(read.text().length()),
                PLAIN,
                document.flatMap(held -> held.sources().stream().findFirst())
                        .map(Authority.Copy::source)
                        .orElse(null));
        Stream<String> refreshed = asked.citeKey() == null
                ? Stream.empty()
                : read.text().isEmpty()
                        ? Stream.of("The bibliography was left as it was.")
                        : refresh(asked.citeKey(), desk);
        return new Answer(
                read.identification(),
                read.text(),
                PLAIN,
                document.map(Authority::url).orElse(null),
                metadata,
                read.paragraphs(),
                read.byOcr(),
                read.nextCursor(),
                Prose.noting(read.provenance(), refreshed),
                format);
    }

    private static Stream<String> refresh(String key, Desk desk) {
        Project project = Project.of(desk);
        boolean fresh = project.bibliography().refresh(key).fresh();
        return project
                .notes(List.of("The bibliography's record of the text of %s %s."
                        .formatted(key, fresh ? "is current" : "is now refreshed")))
                .stream();
    }

    private static Optional<String> written(Answer answer) {
        Format format = answer.format();
        String source = answer.sourceUrl() == null || format == Format.TEXT
                ? ""
                : (format == Format.MARKDOWN ? "> " : "") + format.paragraph("Source: " + answer.sourceUrl()) + "\n\n";
        var notes = new ArrayList<>(Prose.verdict(answer.identification()));
        if (answer.ocrUsed()) {
            notes.add("This text was read by OCR, and may have errors.");
        }
        if (answer.nextCursor() != null) {
            notes.add("nextCursor: " + answer.nextCursor());
        }
        return format.written(
                        answer.text().isEmpty() ? "" : source + format.block(answer.text()),
                        Prose.notes(
                                notes,
                                answer.provenance(),
                                Stream.ofNullable(answer.identification().authority())))
                .map(body -> format == Format.HTML
                        ? "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><title>Document</title></head><body>\n"
                                + body + "\n</body></html>"
                        : body);
    }
}
