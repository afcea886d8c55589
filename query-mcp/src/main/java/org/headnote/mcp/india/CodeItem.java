package org.headnote.mcp.india;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.headnote.mcp.Wording;
import org.headnote.research.Authority;
import org.headnote.research.FindStatutes;
import org.headnote.research.IndianIds;
import org.headnote.research.Lead;
import org.jspecify.annotations.Nullable;

/** An enactment as India Code describes it. The index does not keep {@code ministry} or {@code department}. */
public record CodeItem(
        String title,

        @JsonPropertyDescription("What indiacode_get_document takes: India Code's UUID, or else another id or a URL")
        String uuid,

        Kind collection,
        @JsonProperty("act_year") @Nullable String actYear,
        @JsonProperty("enact_date") @Nullable String enactDate,
        @Nullable String ministry,
        @Nullable String department,
        @Nullable String url) {

    private static final Pattern KIND = Pattern.compile("(?i)\\b(?:Act|Rules|Regulations?|Ordinance|Notification)\\b");

    /** India Code's collections. */
    public enum Kind {
        ACT,
        SECTION,
        RULE,
        REGULATION,
        NOTIFICATION,
        ORDINANCE;
        /** A title ends in its kind: "The Ferries Act (Fees) Rules, 2002". */
        static Kind of(String title) {
            return KIND.matcher(title)
                    .results()
                    .map(MatchResult::group)
                    .reduce((_, last) -> last)
                    .map(Kind::named)
                    .orElse(ACT);
        }

        static Kind named(String name) {
            return Enums.getIfPresent(Kind.class, name.toUpperCase(Locale.ROOT).replaceFirst("S$", ""))
                    .toJavaUtil()
                    .orElseThrow(() -> new IllegalArgumentException("the doctype \"%s\" is not known: use %s"
                            .formatted(
                                    Ascii.truncate(name, 60, "..."),
                                    Arrays.stream(values()).map(Kind::name).collect(joining(", ")))));
        }
    }

    static CodeItem of(Authority document) {
        String id = IndianIds.of(document);
        return of(
                document.title(),
                id,
                id.equals(document.title()) ? Kind.SECTION : Kind.of(document.title()),
                null,
                document.url());
    }

    static CodeItem of(FindStatutes.Match section, Authority act) {
        return of(section.citation(), section.citation(), Kind.SECTION, null, act.url());
    }

    static CodeItem of(Lead lead) {
        return of(
                lead.title(),
                IndianIds.of(lead),
                lead.title().matches("(?:Section|Article) .*") ? Kind.SECTION : Kind.of(lead.title()),
                lead.date(),
                lead.url());
    }

    private static CodeItem of(String title, String id, Kind kind, @Nullable String enacted, @Nullable String url) {
        return new CodeItem(title, id, kind, Wording.yearIn(title).orElse(null), enacted, null, null, url);
    }
}
