package org.headnote.mcp.jurisd;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.stream.Stream;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Settings;
import org.headnote.research.Authority;
import org.headnote.research.Provenance;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** Where a text came from, as jurisd's local tools say it. A source stands for a data module, and the day of retrieval for its version. */
public record Provided(
        String source,
        String name,
        @JsonProperty("module_version") String version,
        @JsonProperty("snapshot_date") String snapshot,

        @JsonInclude(JsonInclude.Include.NON_NULL) @JsonProperty("staleness_advisory") @Nullable
        String advisory) {
    static final String MODULE = "Accepted for compatibility; every source is searched";
    static final String FORMAT = "Accepted for compatibility; the result is JSON";

    static Provided of(Authority held, Desk desk) {
        Authority.Copy copy = held.sources().getFirst();
        long age = ChronoUnit.DAYS.between(LocalDate.parse(copy.retrieved()), LocalDate.now(ZoneOffset.UTC));
        return new Provided(
                "local_module",
                copy.source(),
                copy.retrieved(),
                copy.retrieved(),
                age > Settings.number(desk.settings(), "JURISD_MODULE_STALENESS_DAYS", 365)
                        ? "This copy was retrieved %,d days ago.".formatted(age)
                        : null);
    }

    static Provenance unpinned(Provenance provenance, @Nullable String module) {
        return Prose.noting(
                provenance,
                Stream.ofNullable(module).map(_ -> "All sources are in one index, so module narrowed nothing."));
    }

    /** The Open Australian Legal Corpus's names for types. */
    static String type(DocumentType type) {
        return type == DocumentType.CASE ? "decision" : type.code();
    }
}
