package org.headnote.mcp.jurisd;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.headnote.citations.Unit;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Format;
import org.headnote.mcp.Tool;
import org.headnote.research.Authority;
import org.headnote.research.Currency;
import org.headnote.research.Identification;
import org.headnote.research.Provenance;
import org.headnote.research.ReadProvision;
import org.jspecify.annotations.Nullable;

/** {@code get_provision}. */
public final class GetProvision {
    public record Request(
            @JsonPropertyDescription("An enactment's title or id")
            String act,

            @JsonPropertyDescription("Such as s 18, sch 2 or cl 4(1)")
            String provision,

            @JsonPropertyDescription("As at YYYY-MM-DD; the newest version by default") @Nullable
            String date,

            @Nullable String cursor,

            @JsonPropertyDescription(Provided.MODULE) @Nullable
            String module,

            @JsonPropertyDescription(Provided.FORMAT) @Nullable
            Format format) {}

    public record Answer(
            @JsonPropertyDescription("If false, the verdict, problems and notes say why")
            boolean found,

            @JsonUnwrapped Identification identification,
            @JsonProperty("chunk_id") @Nullable String chunk,
            @JsonProperty("provision_ref") @Nullable String provision,
            @JsonProperty("segment_type") @Nullable String segment,
            String text,
            @JsonProperty("char_start") @Nullable Integer start,
            @JsonProperty("char_end") @Nullable Integer end,
            @Nullable String citation,
            @JsonProperty("version_id") @Nullable String document,
            @Nullable String url,
            @Nullable Provided metadata,
            List<String> breadcrumb,
            @Nullable Currency version,
            @Nullable String nextCursor,
            @JsonUnwrapped Provenance provenance) {}

    static final Tool<Request, Answer> TOOL = Tool.of(
            "get_provision",
            "Get a provision",
            "Returns one provision of an enactment, with its lead-in words, version and force, or the reason that it was not found.",
            Request.class,
            Answer.class,
            Tool.Effect.READS_LIVE,
            GetProvision::answer);

    private GetProvision() {}

    private static Answer answer(Desk desk, Request asked) {
        ReadProvision.Answer read = desk.research()
                .readProvision(
                        new ReadProvision.Request(asked.act(), asked.provision(), null, asked.date(), asked.cursor()));
        Provenance provenance = Provided.unpinned(read.provenance(), asked.module());
        Authority held = read.identification().authority();
        String pinpoint = read.pinpoint();
        if (held == null || pinpoint == null) {
            return new Answer(
                    false,
                    read.identification(),
                    null,
                    null,
                    null,
                    "",
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    List.of(),
                    null,
                    null,
                    provenance);
        }
        String act = read.breadcrumb().getFirst();
        String place = pinpoint.startsWith(act)
                ? CharMatcher.anyOf(", ").trimLeadingFrom(pinpoint.substring(act.length()))
                : pinpoint;
        String ref = held.sources().getFirst().ref();
        Stream<String> notes = Stream.ofNullable(read.nextCursor())
                .map(_ -> "The text is cut short; give nextCursor as cursor to continue it.");
        return new Answer(
                true,
                read.identification(),
                pinpoint,
                place,
                segment(place),
                read.text(),
                null,
                null,
                act,
                ref,
                held.url(),
                Provided.of(held, desk),
                read.breadcrumb(),
                read.version(),
                read.nextCursor(),
                Prose.noting(provenance, notes));
    }

    /** The name of its innermost unit, such as "section" for "sch 2 s 18(1)". */
    private static String segment(String place) {
        return Splitter.on(' ')
                .splitToStream(place)
                .flatMap(word -> Unit.named(CharMatcher.is('.').trimTrailingFrom(word)).stream())
                .reduce((_, inner) -> inner)
                .orElse(Unit.SECTION)
                .name()
                .toLowerCase(Locale.ROOT);
    }
}
