package org.headnote.research;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.headnote.citations.Citation;
import org.headnote.citations.Country;
import org.headnote.citations.Jurisdiction;
import org.headnote.citations.Pinpoint;
import org.headnote.citations.format.Aglc4;
import org.headnote.citations.format.Citable;
import org.headnote.citations.format.Styled;
import org.headnote.crawler.sources.Asked;
import org.headnote.crawler.sources.Publishers;
import org.headnote.crawler.sources.Wanted;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** An authority's citations by kind. {@code aglc4} is null for what that guide is not used for here: American and Indian authorities. */
public record Imprint(
        @Nullable String neutral,
        @Nullable String reported,
        @Nullable String aglc4) {
    public static Imprint of(Authority authority) {
        Country country = Optional.ofNullable(authority.jurisdiction())
                .flatMap(Jurisdiction::named)
                .map(Jurisdiction::country)
                .orElse(null);
        boolean foreign = country == Country.US || country == Country.IN;
        if (authority.type() != DocumentType.CASE) {
            return new Imprint(
                    null,
                    null,
                    foreign ? null : authority.citations().stream().findFirst().orElse(authority.title()));
        }
        var decision = new Citable.Decision(
                name(authority.title()),
                Lead.parsed(authority.citations()),
                Pinpoint.NONE,
                null,
                authority.court(),
                authority.date(),
                null,
                List.of(),
                null,
                null);
        return new Imprint(
                decision.neutral().map(Citation::text).orElse(null),
                decision.reports().stream().findFirst().map(Citation::text).orElse(null),
                foreign ? null : new Aglc4().full(decision, _ -> {}).in(Styled.Markup.TEXT));
    }

    /** The first citation of a case in what a caller typed, in its standard spelling. */
    public static Optional<Citation> cited(String typed) {
        return Reference.of(typed).citations().stream().findFirst();
    }

    /** Where AustLII or NZLII would have the decision. Making it takes no request. */
    public static Optional<String> atLii(String neutral) {
        return cited(neutral)
                .filter(citation -> citation.court().isPresent())
                .map(Wanted.Case::new)
                .flatMap(wanted -> Stream.of("austlii", "nzlii")
                        .flatMap(name -> Publishers.named(name).stream())
                        .flatMap(site -> ((Asked) site).link(wanted).stream())
                        .findFirst());
    }

    /** AustLII ends a title with the case's popular name, as in ("Ferry case"), which is no part of a citation. */
    static String name(String title) {
        return title.replaceFirst(" \\(\"[^\"]{1,100}\"\\)$", "");
    }
}
