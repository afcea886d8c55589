package org.headnote.research;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Table;
import org.headnote.corpus.Corpus;
import org.headnote.corpus.Field;
import org.headnote.corpus.Holding;
import org.headnote.corpus.Query;
import org.headnote.corpus.Scope;
import org.headnote.corpus.Tokens;
import org.headnote.schemas.DocumentType;

/** One of IndiaKanoon's kinds of document, and how the index finds it. {@code wider} is true if it finds others too. */
public record Doctype(String category, String slug, String label, String by, String value, boolean wider) {
    private static final String UNLISTED = "-";
    private static final List<Doctype> ALL = Table.rows(Doctype.class, "doctypes.tsv").stream()
            .map(row -> new Doctype(
                    row.get(0),
                    row.get(1),
                    row.get(2),
                    row.get(3),
                    row.get(4),
                    !row.get(5).isEmpty()))
            .toList();
    private static final Scope LAWS = new Scope(DocumentType.LEGISLATION, Jurisdiction.of("in"), null, null, null);
    static final Scope INDIA = LAWS.anyType();

    /** Those on the site's search form, without its umbrellas such as "judgments". */
    public static List<Doctype> listed() {
        return ALL.stream()
                .filter(doctype -> !doctype.category.equals(UNLISTED))
                .toList();
    }

    public boolean isIndexed() {
        return !by.isEmpty();
    }

    /** Slugs and categories, separated by commas. */
    static List<Doctype> named(String names) {
        List<Doctype> named = Splitter.on(',')
                .trimResults()
                .omitEmptyStrings()
                .splitToStream(names.toLowerCase(Locale.ROOT))
                .flatMap(name -> {
                    List<Doctype> one = ALL.stream()
                            .filter(doctype -> doctype.slug.equals(name.equals("high_courts") ? "highcourts" : name))
                            .toList();
                    List<Doctype> found = one.isEmpty()
                            ? listed().stream()
                                    .filter(doctype -> doctype.category.equals(name))
                                    .toList()
                            : one;
                    if (found.isEmpty()) {
                        throw new IllegalArgumentException(
                                "the doctype \"%s\" is not known: use judgments, laws, supremecourt, highcourts, tribunals, or a slug that indiankanoon_list_doctypes gives"
                                        .formatted(Ascii.truncate(name, 60, "...")));
                    }
                    return found.stream();
                })
                .distinct()
                .toList();
        if (named.isEmpty()) {
            throw new IllegalArgumentException("doctypes names no doctype");
        }
        return named;
    }

    /** Adds a note for each doctype that the index cannot find exactly. */
    static Query filter(String names, Corpus corpus, List<String> notes) {
        List<Doctype> doctypes = named(names);
        for (Doctype doctype : doctypes) {
            if (!doctype.isIndexed()) {
                notes.add(
                        "The index does not record which documents are %s (%s), so it was not searched for them. IndiaKanoon can be, live."
                                .formatted(doctype.slug, doctype.label));
            } else if (doctype.wider
                    && doctypes.stream().noneMatch(other -> !other.wider && other.value.equals(doctype.value))) {
                notes.add("The index does not set %s (%s) apart, so every %s was searched."
                        .formatted(
                                doctype.slug,
                                doctype.label,
                                doctype.by.equals("court") ? "decision of that court" : doctype.value));
            }
        }
        return Query.anyOf(
                doctypes.stream().map(doctype -> doctype.query(corpus)).toList());
    }

    private Query query(Corpus corpus) {
        return switch (by) {
            case "type" -> new Scope(DocumentType.of(value), INDIA.jurisdiction(), null, null, null).query();
            case "court" -> court(value);
            case "state" -> new Scope(DocumentType.LEGISLATION, Jurisdiction.of(value), null, null, null).query();
            case "title" -> Query.allOf(LAWS.query(), new Query.Phrase(Field.TITLE, Tokens.of(value)));
            case "central" ->
                new Query.Without(
                        LAWS.query(),
                        Query.anyOf(ALL.stream()
                                .filter(doctype -> doctype.by.equals("state"))
                                .map(state -> state.query(corpus))
                                .toList()));
            case "named" -> courtsNamed(corpus);
            default -> new Query.AnyOf(Field.ID, List.of());
        };
    }

    /** Tribunals and district courts are not in the table of courts, and are held under their sources' names for them. */
    private Query courtsNamed(Corpus corpus) {
        Pattern name = Pattern.compile(value, Pattern.CASE_INSENSITIVE);
        return Query.anyOf(Stream.concat(
                        Stream.of(new Query.AnyOf(Field.ID, List.of())),
                        corpus
                                .holdings(new Scope(DocumentType.CASE, INDIA.jurisdiction(), null, null, null))
                                .keySet()
                                .stream()
                                .map(Holding::court)
                                .filter(Objects::nonNull)
                                .distinct()
                                .filter(court -> name.matcher(Court.named(court, Country.IN)
                                                .map(Court::name)
                                                .orElse(court))
                                        .find())
                                .map(Doctype::court))
                .toList());
    }

    private static Query court(String court) {
        return new Scope(null, INDIA.jurisdiction(), court, null, null).query();
    }
}
