package org.headnote.mcp.jurisd;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.headnote.research.Provenance;
import org.headnote.research.live.Attempt;
import org.jspecify.annotations.Nullable;

/** jurisd's account of outside sources, present only when one of them fell short. */
public record Degradation(
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Warning> warnings,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> sources,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean degraded) {
    public record Warning(String code, String source, String message) {}

    static Degradation of(Provenance provenance) {
        var warnings = new ArrayList<Warning>();
        var sources = new TreeMap<String, String>();
        for (Attempt attempt : provenance.asked()) {
            String status = switch (attempt.status()) {
                case ANSWERED -> "ok";
                case OFF -> "not_configured";
                case BLOCKED, RATE_LIMITED -> "blocked";
                case FAILED -> "failed";
            };
            sources.putIfAbsent(attempt.source(), status);
            if (attempt.status() != Attempt.Status.ANSWERED && attempt.status() != Attempt.Status.OFF) {
                sources.put(attempt.source(), status);
                warnings.add(new Warning(
                        attempt.source() + "_" + attempt.status().code(), attempt.source(), attempt.text()));
            }
        }
        return warnings.isEmpty()
                ? new Degradation(List.of(), Map.of(), null)
                : new Degradation(warnings, sources, true);
    }
}
