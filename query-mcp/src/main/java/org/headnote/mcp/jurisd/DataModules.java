package org.headnote.mcp.jurisd;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.headnote.mcp.Format;
import org.headnote.mcp.Tool;
import org.headnote.research.Provenance;
import org.headnote.research.Stock;
import org.jspecify.annotations.Nullable;

/** {@code list_data_modules}: each source that the index holds stands for a module. */
public final class DataModules {
    public record Request(
            @JsonPropertyDescription("Accepted for compatibility; the list is always current") @Nullable
            Boolean refresh,

            @JsonPropertyDescription("Accepted for compatibility; all that is listed is ready") @Nullable
            Boolean includeInvalid,

            @JsonPropertyDescription(Provided.FORMAT) @Nullable
            Format format) {}

    /** The index is added to a document at a time, so it has no versions or snapshots, and it has no chunks or embeddings. */
    public record Held(
            String name,
            List<String> jurisdictions,
            List<String> types,
            @JsonProperty("doc_count") int documents,
            @Nullable Integer firstYear,
            @Nullable Integer lastYear,
            String status,
            @JsonProperty("module_version") @Nullable String version,
            @JsonProperty("chunk_count") @Nullable Integer chunks,
            @Nullable String embedding,
            @JsonProperty("snapshot_date") @Nullable String snapshot,
            @Nullable Boolean stale) {}

    public record Answer(
            int count, List<Held> modules, @JsonUnwrapped Provenance provenance) {}

    static final Tool<Request, Answer> TOOL = Tool.of(
            "list_data_modules",
            "List what is held",
            "Lists the sources that the index holds, with their jurisdictions, years and counts, which bound what any other answer can show.",
            Request.class,
            Answer.class,
            Tool.Effect.READS,
            (desk, _) -> answer(desk.research().stock()));

    private DataModules() {}

    private static Answer answer(Stock.Answer stock) {
        return new Answer(
                stock.sources().size(),
                stock.sources().stream()
                        .map(source -> new Held(
                                source.name(),
                                source.jurisdictions(),
                                source.types().stream().map(Provided::type).toList(),
                                source.documents(),
                                source.firstYear(),
                                source.lastYear(),
                                "ready",
                                null,
                                null,
                                null,
                                null,
                                null))
                        .toList(),
                stock.provenance());
    }
}
