package org.headnote.research;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.corpus.Passage;
import org.headnote.schemas.Coded;
import org.headnote.schemas.PageBreak;
import org.jspecify.annotations.Nullable;

/** Finds words, a quotation or a pinpoint inside one held authority. */
public final class Grep {
    public record Request(
            @JsonPropertyDescription(Research.CITATION) String citation,

            @JsonPropertyDescription(
                    "Words, a quotation (ellipses and square brackets allowed), or a pinpoint such as [12] or *655")
            String query,

            @JsonPropertyDescription(Research.LIMIT) @Nullable
            Integer limit) {}

    public enum Match implements Coded {
        EXACT,
        PINPOINT,
        /** The words are all in the passage, but not as they were given. */
        ALL_WORDS,
        /** The nearest thing to a quotation that is not there. */
        NEAREST,
        NONE
    }

    public record Answer(
            @JsonUnwrapped Identification identification,

            @JsonPropertyDescription("Only exact confirms a quotation. Null if the text is not held") @Nullable
            Match match,

            int total,
            List<Excerpt> results,
            @JsonUnwrapped Provenance provenance)
            implements Sourced.About<Answer> {
        @Override
        public Answer with(Provenance fuller) {
            return new Answer(identification, match, total, results, fuller);
        }
    }

    private static final Pattern PINPOINT =
            Pattern.compile("(?i)(?:at\\s)?(?:(\\[|¶\\s?|paras?\\.?\\s)|\\*|pp?\\.?\\s|page\\s)(\\d{1,5})]?");
    private static final int MOST_MATCHES = 5000;

    private Grep() {}

    static Answer answer(Request request, Corpus corpus) {
        int limit = Research.limit(request.limit());
        Words words = Words.of(request.query());
        Resolution resolution = new Resolver(corpus).resolve(Reference.of(request.citation(), corpus));
        var notes = new ArrayList<>(resolution.notes());
        Head head;
        List<Passage> passages;
        if (resolution instanceof Resolution.Held found) {
            head = found.held().head();
            passages = corpus.passages(head);
            if (head.details().statute() != null && found.held().heads().size() > 1) {
                notes.add("It is held as %d documents, and only %s was searched. The ref of another searches that one."
                        .formatted(found.held().heads().size(), head.original()));
            }
        } else if (resolution instanceof Resolution.Enacted found && !found.hasWrongPinpoint()) {
            head = found.provision().head();
            passages = found.provision().load(found.provision().positions(), corpus);
        } else {
            notes.add("Nothing was searched, since no one held text was identified.");
            return new Answer(Identification.of(resolution), null, 0, List.of(), Provenance.of(corpus, notes));
        }

        var text = new Fulltext(passages);
        Matcher pinpoint = PINPOINT.matcher(request.query().strip());
        Map<Match, Supplier<List<Fulltext.Span>>> attempts = pinpoint.matches()
                ? Map.of(
                        Match.PINPOINT,
                        () -> at(passages, pinpoint.group(1) != null, Integer.parseInt(pinpoint.group(2))))
                : ImmutableMap.of(
                        Match.EXACT, () -> text.findQuoted(request.query(), MOST_MATCHES),
                        Match.ALL_WORDS,
                                () -> passages.stream()
                                        .filter(passage -> words.sharedWith(passage.text())
                                                == words.counts().size())
                                        .map(passage -> {
                                            int[] focus = words.densest(passage.text());
                                            return new Fulltext.Span(passage, focus[0], passage, focus[1]);
                                        })
                                        .toList(),
                        Match.NEAREST,
                                () -> text.nearest(request.query()).stream().toList());
        for (Map.Entry<Match, Supplier<List<Fulltext.Span>>> attempt : attempts.entrySet()) {
            List<Fulltext.Span> spans = attempt.getValue().get();
            if (!spans.isEmpty()) {
                if (attempt.getKey() == Match.ALL_WORDS || attempt.getKey() == Match.NEAREST) {
                    notes.add(
                            "The text does not have those words as they were given. If they are a quotation, it is not exact.");
                }
                return new Answer(
                        Identification.of(resolution),
                        attempt.getKey(),
                        spans.size(),
                        spans.stream()
                                .limit(limit)
                                .map(span -> Excerpt.of(head, span.first(), span.start(), span.endInFirst()))
                                .toList(),
                        Provenance.of(corpus, notes));
            }
        }
        notes.add(
                resolution instanceof Resolution.Enacted
                        ? "That provision does not have that. Cite the enactment alone to search all of it."
                        : "The text held does not have that. " + Read.extent(head));
        return new Answer(Identification.of(resolution), Match.NONE, 0, List.of(), Provenance.of(corpus, notes));
    }

    private static List<Fulltext.Span> at(List<Passage> passages, boolean paragraph, int number) {
        return passages.stream()
                .filter(passage -> paragraph
                        ? passage.paragraph().within() == number
                        : passage.paragraph().firstPage() <= number
                                && number <= passage.paragraph().lastPage())
                .filter(_ -> number > 0)
                .map(passage -> {
                    int start = paragraph
                            ? 0
                            : passage.pages().stream()
                                    .filter(page -> page.page() == number)
                                    .mapToInt(PageBreak::offset)
                                    .findFirst()
                                    .orElse(0);
                    return new Fulltext.Span(
                            passage, start, passage, Math.min(passage.text().length(), start + 400));
                })
                .toList();
    }
}
