package org.headnote.indexer.enrich;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Ruling;
import org.headnote.schemas.Treatment;

/** Reads the labels that a headnote or cover sheet puts after a list of cases: "A; B; C, distinguished." */
final class EditorsLabels {
    private static final Map<String, Treatment> LABELS = ImmutableMap.<String, Treatment>builder()
            .put("referredto", Treatment.CITED)
            .put("cited", Treatment.CITED)
            .put("noticed", Treatment.CITED)
            .put("considered", Treatment.CONSIDERED)
            .put("discussed", Treatment.CONSIDERED)
            .put("explained", Treatment.EXPLAINED)
            .put("applied", Treatment.APPLIED)
            .put("reliedon", Treatment.APPLIED)
            .put("reliedupon", Treatment.APPLIED)
            .put("applicable", Treatment.APPLIED)
            .put("followed", Treatment.FOLLOWED)
            .put("reiterated", Treatment.FOLLOWED)
            .put("reaffirmed", Treatment.FOLLOWED)
            .put("approved", Treatment.APPROVED)
            .put("affirmed", Treatment.AFFIRMED)
            .put("distinguished", Treatment.DISTINGUISHED)
            .put("inapplicable", Treatment.DISTINGUISHED)
            .put("notapplicable", Treatment.DISTINGUISHED)
            .put("distinguishable", Treatment.DISTINGUISHED)
            .put("doubted", Treatment.DOUBTED)
            .put("questioned", Treatment.DOUBTED)
            .put("notfollowed", Treatment.NOT_FOLLOWED)
            .put("dissentedfrom", Treatment.NOT_FOLLOWED)
            .put("disapproved", Treatment.DISAPPROVED)
            .put("notapproved", Treatment.DISAPPROVED)
            .put("perincuriam", Treatment.PER_INCURIAM)
            .put("overruled", Treatment.OVERRULED)
            .put("reversed", Treatment.REVERSED)
            .put("setaside", Treatment.REVERSED)
            .put("vacated", Treatment.VACATED)
            .buildOrThrow();

    /** Any letter may be followed by a line's hyphen or a space. */
    private static final String LABEL = LABELS.keySet().stream()
            .map(label -> String.join("-?+\\s*+", label.split("")))
            .collect(joining("|", "(?:", ")"));

    private static final Pattern CLOSING = Pattern.compile(
            "(?:[\\s,;.:()\\[\\]–—\\d-]|at\\b|pp?\\b|pages?\\b|&|[A-H]\\b){0,120}+(?i:(?:held\\s+)?(partly\\s+|partially\\s+)?("
                    + LABEL + ")(?:\\s+and\\s+(" + LABEL + "|remanded))?(\\s+in\\s+part)?)\\s*?(?:[.;\\n]|$)");
    private static final Pattern PROSE = Pattern.compile(
            "(?<![\\w/.:])(?!and\\b|others\\b|another\\b|anr\\b|ors\\b|the\\b|etc\\b|http|case\\b)[a-z]{3,}\\b");
    private static final int WIDEST_GAP = 700;

    private EditorsLabels() {}

    /** {@code references} are those to cases, in order. */
    static List<Ruling> find(String text, List<EnrichedDocument.Reference> references) {
        var rulings = new ArrayList<Ruling>();
        int labelled = -1;
        for (int i = 0; i < references.size(); i++) {
            int end = references.get(i).end();
            Matcher closing = CLOSING.matcher(text)
                    .region(
                            end,
                            i + 1 < references.size()
                                    ? Math.max(end, references.get(i + 1).start())
                                    : text.length())
                    .useAnchoringBounds(false);
            if (!closing.lookingAt()) {
                continue;
            }
            Treatment treatment = Stream.of(closing.group(2), closing.group(3))
                    .filter(Objects::nonNull)
                    .map(label -> LABELS.getOrDefault(
                            label.toLowerCase(Locale.ROOT).replaceAll("[-\\s]", ""), Treatment.CITED))
                    .max(Comparator.naturalOrder())
                    .orElseThrow();
            int first = i;
            while (first > labelled + 1
                    && isList(
                            text,
                            references.get(first - 1).end(),
                            references.get(first).start())) {
                first--;
            }
            for (EnrichedDocument.Reference reference : references.subList(first, i + 1)) {
                if (reference.authority() >= 0) {
                    rulings.add(new Ruling(
                            reference.authority(),
                            treatment,
                            closing.group(1) != null || closing.group(4) != null,
                            Ruling.Basis.EDITOR,
                            -1,
                            reference.start(),
                            closing.end()));
                }
            }
            labelled = i;
        }
        return rulings;
    }

    /** A page's running head can fall inside a list, but a sentence cannot. */
    private static boolean isList(String text, int from, int to) {
        return to - from < WIDEST_GAP
                && (to <= from
                        || PROSE.matcher(text)
                                        .region(from, to)
                                        .results()
                                        .limit(3)
                                        .count()
                                < 3);
    }
}
