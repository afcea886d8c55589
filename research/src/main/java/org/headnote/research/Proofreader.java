package org.headnote.research;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.headnote.citations.Citation;
import org.headnote.citations.Cited;
import org.headnote.citations.FullCitation;
import org.headnote.citations.Mention;
import org.headnote.citations.Pinpoint;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Head;
import org.headnote.schemas.Cite;
import org.headnote.schemas.Opinion;
import org.jspecify.annotations.Nullable;

/** Checks a draft's pinpoints and quotations against one held judgment or enactment. */
final class Proofreader {
    private final HeldCase held;
    private final Corpus corpus;
    private final List<Problem> problems;
    private final Collection<String> notes;
    private final Map<Head, Fulltext> texts = new HashMap<>();

    Proofreader(HeldCase held, Corpus corpus, List<Problem> problems, Collection<String> notes) {
        this.held = held;
        this.corpus = corpus;
        this.problems = problems;
        this.notes = notes;
    }

    /** A pinpoint that one of the copies held can check. Just one of its lists is filled. */
    private record Place(Head head, List<Pinpoint.Range> paragraphs, List<Pinpoint.Range> pages) {
        List<Integer> numbers() {
            return (pages.isEmpty() ? paragraphs : pages)
                    .stream()
                            .flatMap(range -> IntStream.rangeClosed(
                                            range.first(), Math.min(range.last(), range.first() + 200))
                                    .boxed())
                            .toList();
        }

        boolean has(Fulltext.Span span) {
            List<Integer> numbers = numbers();
            if (pages.isEmpty()) {
                return numbers.contains(span.first().paragraph().within())
                        || numbers.contains(span.last().paragraph().within());
            }
            // A footnote is filed under the page of its mark, and can run on past it.
            int slack = span.first().paragraph().footnote() == null ? 0 : 2;
            return IntStream.rangeClosed(
                            Excerpt.pageAt(span.first(), span.start()),
                            Excerpt.pageAt(span.last(), span.end() - 1) + slack)
                    .anyMatch(numbers::contains);
        }
    }

    private Optional<Place> place(Mention mention, Cited.Case cited) {
        Pinpoint pinpoint = mention.pinpoint();
        for (Head head : held.heads()) {
            if (!pinpoint.paragraphs().isEmpty() && head.lastNumber() > 0) {
                return Optional.of(new Place(head, pinpoint.paragraphs(), List.of()));
            }
            Cite report = head.pagedIn();
            FullCitation full = mention.full();
            List<Citation> citations = full == null ? cited.citations() : full.citations();
            for (int i = 0; report != null && i < citations.size(); i++) {
                // A short form's page is in the report that was cited first.
                List<Pinpoint.Range> pages =
                        full != null ? full.pins().get(i).pages() : i == 0 ? pinpoint.pages() : List.of();
                if (citations.get(i).key().equals(report.key()) && !pages.isEmpty()) {
                    return Optional.of(new Place(head, List.of(), pages));
                }
            }
        }
        return Optional.empty();
    }

    void pinpoint(Mention mention, Cited.Case cited) {
        Place place = place(mention, cited).orElse(null);
        String written = mention.pinpoint().text();
        if (place == null) {
            if (written != null) {
                notes.add("The pinpoint %s could not be checked: the text held is not numbered in that way."
                        .formatted(written));
            }
            return;
        }
        Head head = place.head();
        IntSummaryStatistics numbers =
                place.numbers().stream().mapToInt(Integer::intValue).summaryStatistics();
        // The last page can have lost its mark.
        if (place.pages().isEmpty()
                ? numbers.getMax() > head.lastNumber()
                : numbers.getMin() < requireNonNull(head.pagedIn()).number()
                        || numbers.getMin() > head.lastPage() + 1) {
            if (head.details().warnings().isEmpty()) {
                add(new Problem(
                        Problem.Kind.WRONG_PINPOINT, "It has no %s. %s".formatted(written, Read.extent(head)), null));
            } else {
                notes.add("The text held has no %s, but may have lost it. %s"
                        .formatted(written, String.join(" ", head.details().warnings())));
            }
        }
    }

    void quotation(Quotations.Quotation quotation, Cited.Case cited) {
        quotation(quotation, place(requireNonNull(quotation.source()), cited).orElse(null));
    }

    /** The quotation may run on from a provision's lead-in words, or into the subsections after it. */
    void quotation(Quotations.Quotation quotation, HeldProvision cited) {
        if (!new Fulltext(cited.load(cited.positions(), corpus))
                .findQuoted(quotation.words(), 1)
                .isEmpty()) {
            return;
        }
        List<Fulltext.Span> spans = whole(cited.head()).findQuoted(quotation.words(), 100);
        if (spans.isEmpty()) {
            quotation(quotation, (Place) null);
        } else if (spans.stream()
                .noneMatch(span -> span.first().position() <= cited.node().last()
                        && span.last().position() >= cited.node().first())) {
            String found = spans.stream()
                    .min(Comparator.comparingInt(span ->
                            Math.abs(span.first().position() - cited.node().first())))
                    .orElseThrow()
                    .pinpoint();
            misplaced(
                    quotation,
                    "%s is at %s, not in %s.".formatted(quotation.opening(), found, cited.citation()),
                    found);
        }
    }

    private void misplaced(Quotations.Quotation quotation, String evidence, String pinpoint) {
        if (quotation.certain()) {
            add(new Problem(Problem.Kind.WRONG_PINPOINT, evidence, pinpoint));
        } else {
            notes.add(evidence);
        }
    }

    private void quotation(Quotations.Quotation quotation, @Nullable Place place) {
        Mention mention = requireNonNull(quotation.source());
        Head head = place == null ? held.head() : place.head();
        List<Integer> positions = place == null
                ? List.of()
                : place.pages().isEmpty()
                        ? corpus.positionsOfParagraphs(head, place.numbers())
                        : corpus.positionsOfPages(head, place.numbers());
        // Most quotations are where the writer says, and then the rest need not be read.
        List<Fulltext.Span> spans = positions.isEmpty()
                ? List.of()
                : new Fulltext(corpus.passages(head, positions))
                        .find(quotation.words(), 20).stream()
                                .filter(requireNonNull(place)::has)
                                .toList();
        if (spans.isEmpty()) {
            spans = whole(head).findQuoted(quotation.words(), 20);
        }
        String opening = quotation.opening();
        if (spans.isEmpty() && !head.details().warnings().isEmpty()) {
            spans = new OcrDamage(corpus.passages(head))
                    .find(quotation.words()).stream().toList();
            spans.forEach(span ->
                    notes.add("%s differs from the text held only as OCR often errs: compare it with the page, at %s."
                            .formatted(opening, span.pinpoint())));
        }
        if (spans.isEmpty()) {
            missing(quotation, opening, head);
            return;
        }
        Fulltext.Span span = spans.stream()
                .filter(one -> place != null && place.has(one))
                .findFirst()
                .orElse(spans.getFirst());
        if (place != null && !place.has(span) && (!positions.isEmpty() || !isAdjacent(place, span))) {
            String evidence = "%s is at %s, not %s."
                    .formatted(opening, span.pinpoint(), mention.pinpoint().text());
            misplaced(quotation, evidence, span.pinpoint());
        }
        Opinion opinion = span.first().paragraph().opinion();
        if (!EnumSet.of(Opinion.Kind.MAJORITY, Opinion.Kind.UNSTATED).contains(opinion.kind())) {
            notes.add("%s is not from an opinion of the court, but from: %s.".formatted(opening, opinion.caption()));
        }
    }

    /** A page whose mark is lost is filed under the one before it. */
    private static boolean isAdjacent(Place place, Fulltext.Span span) {
        int page = Excerpt.pageAt(span.first(), span.start());
        return !place.pages().isEmpty()
                && place.numbers().stream().anyMatch(number -> number > page && number <= page + 2);
    }

    private Fulltext whole(Head head) {
        return texts.computeIfAbsent(head, _ -> new Fulltext(corpus.passages(head)));
    }

    private void missing(Quotations.Quotation quotation, String opening, Head head) {
        Fulltext.Span nearest = whole(head).nearest(quotation.words()).orElse(null);
        if (nearest != null) {
            Excerpt excerpt = Excerpt.sentences(head, nearest.first(), nearest.start(), nearest.end());
            add(new Problem(
                    Problem.Kind.MISQUOTATION,
                    "%s is not in the text. The nearest words are at %s.".formatted(opening, excerpt.pinpoint()),
                    excerpt.snippet()));
        } else if (head.details().mayBeIncomplete()) {
            notes.add("%s is not in the text held, which may be incomplete. %s"
                    .formatted(opening, String.join(" ", head.details().warnings())));
        } else if (quotation.certain()) {
            add(new Problem(
                    Problem.Kind.MISQUOTATION,
                    "%s is not in the text, and nothing like it is.".formatted(opening),
                    null));
        } else {
            notes.add(
                    "%s is not in this text. The draft does not make clear that it is meant to be.".formatted(opening));
        }
    }

    private void add(Problem problem) {
        if (!problems.contains(problem)) {
            problems.add(problem);
        }
    }
}
