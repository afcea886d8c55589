package org.headnote.mcp.bibliography;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.headnote.mcp.Desk;
import org.headnote.research.bibliography.Bibliography;
import org.headnote.research.bibliography.CiteRequest;
import org.jspecify.annotations.Nullable;

/** The {@code cite} tool. */
final class Writing {
    /** Which fields there are depends on the action. */
    record Answer(
            @JsonUnwrapped Bibliography.@Nullable Added added,
            @JsonUnwrapped Bibliography.@Nullable Freshness freshness,
            @JsonUnwrapped Bibliography.@Nullable Imported imported,
            List<String> notes) {}

    private Writing() {}

    static Answer answer(Desk desk, CiteRequest request) {
        Project project = Project.of(desk);
        Bibliography bibliography = project.bibliography();
        List<String> notes = project.notes(List.of());
        return switch (requireNonNullElse(request.action(), CiteRequest.Action.ADD)) {
            case ADD -> new Answer(bibliography.add(request), null, null, notes);
            case REFRESH_SOURCE ->
                new Answer(null, bibliography.refresh(needed("citeKey", request.citeKey())), null, notes);
            case IMPORT ->
                new Answer(null, null, bibliography.importFrom(project.path(needed("file", request.file()))), notes);
            case REMOVE -> {
                bibliography.remove(needed("citeKey", request.citeKey()));
                yield new Answer(null, null, null, project.notes(List.of("Removed " + request.citeKey() + ".")));
            }
        };
    }

    static String needed(String name, @Nullable String value) {
        if (value == null || value.isBlank() || value.length() > 4000) {
            throw new IllegalArgumentException(
                    "that needs the argument \"%s\", of up to 4,000 characters".formatted(name));
        }
        return value.strip();
    }
}
