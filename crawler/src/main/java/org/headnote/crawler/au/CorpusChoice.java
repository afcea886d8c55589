package org.headnote.crawler.au;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.headnote.citations.Country;
import org.headnote.citations.Court;
import org.headnote.crawler.sources.Selection;
import org.headnote.readers.Fields;
import org.headnote.readers.oalc.OalcReader;

/** A selection from the corpus. Its parts are types and jurisdictions, and a record must fit both. */
record CorpusChoice(Selection selection, Set<String> types, Set<String> jurisdictions) {
    private static final Map<String, List<String>> TYPES = Map.of(
            "decisions", List.of("decision"),
            "legislation", List.of("primary_legislation", "secondary_legislation"),
            "acts", List.of("primary_legislation"),
            "regulations", List.of("secondary_legislation"),
            "bills", List.of("bill"));
    private static final Map<String, String> JURISDICTIONS = Map.of(
            "cth",
            "commonwealth",
            "nsw",
            "new_south_wales",
            "qld",
            "queensland",
            "wa",
            "western_australia",
            "sa",
            "south_australia",
            "tas",
            "tasmania",
            "nf",
            "norfolk_island");
    /** Those whose decisions the High Court and the Federal Court publish. */
    private static final Pattern FEDERAL =
            Pattern.compile("(?i)HCA|HCASJ|UKPCHCA|FCA|FCAFC|IRCA|ACompT|ACopyT|ADFDAT|FPDT|NFSC");

    static CorpusChoice of(Selection selection) {
        for (String court : selection.courts()) {
            if (Court.named(court, Country.AU)
                    .filter(known -> FEDERAL.matcher(known.code()).matches()
                            || known.jurisdiction().code().equals("nsw"))
                    .isEmpty()) {
                throw new Selection.Unknown(
                        "oalc has no court \"%s\": it holds the High Court, the Federal Court and the courts of NSW, by codes such as HCA, FCAFC and NSWCA"
                                .formatted(court));
            }
        }
        var types = new HashSet<String>();
        var jurisdictions = new HashSet<String>();
        for (String part : selection.parts()) {
            String lower = part.toLowerCase(Locale.ROOT);
            if (TYPES.containsKey(lower)) {
                types.addAll(TYPES.get(lower));
            } else if (JURISDICTIONS.containsKey(lower)) {
                jurisdictions.add(JURISDICTIONS.get(lower));
            } else {
                throw new Selection.Unknown("oalc has no part \"%s\": use a type %s or a jurisdiction %s"
                        .formatted(part, new TreeSet<>(TYPES.keySet()), new TreeSet<>(JURISDICTIONS.keySet())));
            }
        }
        return new CorpusChoice(selection, types, jurisdictions);
    }

    boolean has(Fields heading) {
        return (types.isEmpty() || types.contains(heading.required("type")))
                && (jurisdictions.isEmpty() || jurisdictions.contains(heading.required("jurisdiction")))
                && (selection.isAll() || selection.has(OalcReader.particulars(heading)));
    }
}
