package org.headnote.research;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import org.headnote.corpus.Corpus;
import org.headnote.schemas.Cite;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.Ruling;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;

/** A treatment as an answer shows it: who did it, and the sentence that says so. */
public record Evidence(
        Treatment treatment,

        @JsonPropertyDescription("Whether it is in part only")
        boolean partial,

        @JsonPropertyDescription("The case that did it") String by,
        Ruling.Basis basis,

        @JsonPropertyDescription("The judgment in which the sentence stands")
        String source,

        @Nullable String url,
        String pinpoint,
        String sentence,
        @Nullable String caveat) {
    static final String MACHINE_READ = "Treatment is machine-read, and can be wrong or missed: read each sentence.";

    static List<Evidence> of(List<Standing.Finding> findings, Corpus corpus) {
        Passages passages = Passages.at(
                findings.stream()
                        .map(finding -> new Corpus.Place(
                                finding.in(), finding.act().sentence().position(), 0))
                        .toList(),
                corpus);
        return findings.stream()
                .map(finding -> {
                    Excerpt excerpt =
                            passages.sentence(finding.in(), finding.act().sentence());
                    Authority source = Authority.of(new HeldCase(List.of(finding.in())));
                    CitedAuthority by = finding.act().by();
                    String actor = by == null
                            ? source.citation()
                            : by.citations().stream().anyMatch(cite -> corpus.isRemoved(cite.key()))
                                    ? "[removed]"
                                    : (requireNonNullElse(by.name(), "") + " "
                                                    + String.join("; ", Cite.texts(by.citations())))
                                            .strip();
                    return new Evidence(
                            finding.treatment(),
                            finding.act().partial(),
                            actor,
                            finding.act().basis(),
                            source.citation(),
                            source.url(),
                            excerpt.pinpoint(),
                            excerpt.snippet(),
                            finding.caveat());
                })
                .toList();
    }

    /** Such as "overruled in part by Harlow v Quill [2011] NSWCA 40". */
    public String summary() {
        return treatment.code().replace('_', ' ') + (partial ? " in part" : "") + " by " + by;
    }
}
