package org.headnote.indexer.enrich;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.Mention;
import org.headnote.schemas.EnrichedDocument;
import org.headnote.schemas.Layout;
import org.headnote.schemas.Paragraph;
import org.headnote.schemas.Ruling;
import org.headnote.schemas.Treatment;

/** Decides how a judgment treats each case that it cites. It is all read by rule, and each label keeps its sentence. */
final class Treatments {

    private static final Pattern RECOUNTS = Pattern.compile(
            "#[^#]{0,80}\\b(?:said|held|observed|stated|explained)\\b|\\b(?:said|held|observed|stated|explained)[^#]{0,40}#");
    private static final Pattern COMPARES = Pattern.compile(
            "#[^#]{0,30}\\b(?:concerned|involved|dealt with|was a case|turned on|was decided|arose)\\b|(?:facts|circumstances|situation|position) (?:in|of) #|(?:^|\\d )In #,? (?:the|an?) (?!High|Full|Court|majority|plurality|House)");
    private static final Pattern PUT_FORWARD = Pattern.compile(
            "(?:relie[sd]|rel(?:y|iance)|referred (?:me|us|the Court)|[Cc]ounsel|submi|cited by|attention)[^#]{0,120}#");
    private static final Pattern QUOTES = Pattern.compile(
            "#[^#]*:$|#[^#]{0,100}(?:said|observed|stated|held)[^#]{0,60}[:\"'“‘]|[\"'”’]\\.? ?[:(] ?(?:see )?#");

    /** A court's word outranks a guess from the length of its discussion, and an editor's label outranks both. */
    private static final Comparator<Ruling> STRONGER = Comparator.comparing(
                    (Ruling ruling) -> ruling.basis() == Ruling.Basis.EDITOR && ruling.treatment() != Treatment.CITED)
            .thenComparing(ruling -> ruling.basis() != Ruling.Basis.DISCUSSION && ruling.treatment() != Treatment.CITED)
            .thenComparing(Ruling::treatment)
            .thenComparing(ruling -> ruling.basis() == Ruling.Basis.COURT);

    private final Map<Integer, Ruling> own = new TreeMap<>();
    private final Map<List<?>, Ruling> reported = new LinkedHashMap<>();

    private Treatments() {}

    /** At most one ruling of the court's own for each authority, then what it reports of other courts. */
    static List<Ruling> of(String text, List<Paragraph> paragraphs, List<Layout.Block> blocks, CitedAuthorities cited) {
        var treatments = new Treatments();
        List<EnrichedDocument.Reference> references = cited.references().stream()
                .filter(reference -> reference.kind() != Mention.Kind.LEGISLATION)
                .toList();
        Map<Integer, Long> mentions =
                references.stream().collect(groupingBy(EnrichedDocument.Reference::authority, counting()));
        Set<Integer> quotations = blocks.stream()
                .filter(Layout.Block::quotation)
                .map(Layout.Block::start)
                .collect(toSet());
        cited.history().forEach(treatments::add);
        EditorsLabels.find(text, references).forEach(treatments::add);

        int next = 0;
        for (Paragraph paragraph : paragraphs) {
            int first = next;
            while (next < references.size() && references.get(next).end() <= paragraph.end()) {
                next++;
            }
            if (next == first) {
                continue;
            }
            boolean speaksForCourt = !quotations.contains(paragraph.start())
                    && switch (paragraph.opinion().kind()) {
                        case MAJORITY, PLURALITY, UNSTATED, HEADNOTE -> true;
                        case CONCURRING, PARTLY_DISSENTING, DISSENTING -> false;
                    };
            for (Statements.Statement statement :
                    Statements.of(text, paragraph.start(), paragraph.end(), references.subList(first, next))) {
                Cues.read(statement, speaksForCourt, treatments::add);
                treatments.weighDiscussion(statement, speaksForCourt, mentions);
            }
        }
        return Stream.concat(treatments.own.values().stream(), treatments.reported.values().stream())
                .toList();
    }

    /** Without a cue: a case whose facts are compared, or that a party relies on, is considered; one that the court quotes as its law is applied. */
    private void weighDiscussion(Statements.Statement statement, boolean speaksForCourt, Map<Integer, Long> mentions) {
        List<Integer> first = statement.cited().getFirst();
        Ruling held = first.size() == 1 ? own.get(first.getFirst()) : null;
        if (first.size() != 1
                || (held != null
                        && (held.basis() != Ruling.Basis.DISCUSSION || held.treatment() == Treatment.CONSIDERED))) {
            return;
        }
        String words = statement.words();
        long count = mentions.getOrDefault(first.getFirst(), 0L);
        Treatment treatment = null;
        if (COMPARES.matcher(words).find()
                || (count > 1 && PUT_FORWARD.matcher(words).find())) {
            treatment = Treatment.CONSIDERED;
        } else if (held == null
                && speaksForCourt
                && !statement.quoted()
                && QUOTES.matcher(words).find()
                && !Cues.isSubmission(words)) {
            treatment = Treatment.APPLIED;
        } else if (held == null
                && (count > 3 || (count > 1 && RECOUNTS.matcher(words).find()))) {
            treatment = Treatment.CONSIDERED;
        }
        if (treatment != null) {
            own.put(
                    first.getFirst(),
                    new Ruling(
                            first.getFirst(),
                            treatment,
                            false,
                            Ruling.Basis.DISCUSSION,
                            -1,
                            statement.start(),
                            statement.end()));
        }
    }

    private void add(Ruling ruling) {
        if (ruling.by() >= 0) {
            reported.putIfAbsent(List.of(ruling.authority(), ruling.treatment(), ruling.by()), ruling);
        } else {
            own.merge(ruling.authority(), ruling, BinaryOperator.maxBy(STRONGER));
        }
    }
}
