package org.headnote.mcp.chatgpt;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.headnote.mcp.Tool;
import org.headnote.research.Authority;
import org.headnote.research.FindStatutes;
import org.headnote.research.Identification;
import org.headnote.research.Problem;
import org.headnote.research.Provenance;
import org.headnote.research.Read;
import org.headnote.research.Research;
import org.headnote.research.Search;
import org.headnote.research.SearchLegislation;
import org.headnote.research.live.Attempt;
import org.jspecify.annotations.Nullable;

/** The two tools that ChatGPT's deep research calls. {@code fetch} takes no cursor, so an id can name a part of a document. */
public final class ChatGptTools {
    private static final int CASES = 8;
    private static final int ENACTMENTS = 4;
    private static final String PART = "#part=";

    public record SearchRequest(
            @JsonPropertyDescription("Words, a case name, a citation or a statement of facts")
            String query) {}

    public record Hit(
            String id,
            String title,

            @JsonPropertyDescription("Empty if no source gives one")
            String url,

            String text,

            @JsonInclude(JsonInclude.Include.NON_NULL)
            @JsonPropertyDescription("An id that fetches the document from this passage on")
            @Nullable
            String passageId) {}

    public record Results(List<Hit> results, List<String> notes) {}

    public record FetchRequest(
            @JsonPropertyDescription("A result's id or passageId, a nextId, or any citation")
            String id) {}

    public record Metadata(
            String citation,
            @Nullable String court,
            @Nullable String date,
            @Nullable String pinpoint,

            @JsonPropertyDescription("The id of the next part; null at the end") @Nullable
            String nextId,

            List<Problem> problems,
            List<Authority.Copy> sources,
            @JsonUnwrapped Provenance provenance) {}

    public record Fetched(String id, String title, String text, String url, Metadata metadata) {}

    public static final List<Tool<?, ?>> ALL = List.of(
            Tool.asking(
                    "search",
                    "Search the law",
                    "Searches the judgments and legislation held. A named or cited authority comes first. Each result has an id that fetch takes.",
                    SearchRequest.class,
                    Results.class,
                    Tool.Effect.READS_LIVE,
                    ChatGptTools::search),
            Tool.asking(
                    "fetch",
                    "Fetch a document",
                    "Returns the text of a judgment, an enactment or a provision. A long one comes in parts, each giving the id of the next.",
                    FetchRequest.class,
                    Fetched.class,
                    Tool.Effect.READS_LIVE,
                    ChatGptTools::fetch));

    private ChatGptTools() {}

    private static Results search(Research research, SearchRequest request) {
        Search.Answer cases = research.search(Search.Request.of(request.query(), CASES));
        SearchLegislation.Answer laws = research.searchLegislation(
                new SearchLegislation.Request(request.query(), null, null, null, null, ENACTMENTS, null, null));
        Map<Boolean, List<SearchLegislation.Result>> named =
                laws.results().stream().collect(partitioningBy(law -> isNamed(law.document(), request.query())));
        List<Hit> hits = Streams.concat(
                        requireNonNull(named.get(true)).stream().map(ChatGptTools::hit),
                        cases.results().stream().map(result -> hit(result, cases.provenance())),
                        requireNonNull(named.get(false)).stream().map(ChatGptTools::hit))
                .toList();
        // These tools take no other argument, so advice to add one is left out.
        return new Results(
                hits,
                Stream.of(cases.provenance(), laws.provenance())
                        .flatMap(provenance -> Stream.concat(
                                provenance.notes().stream(),
                                provenance.asked().stream().map(Attempt::text)))
                        .filter(note -> !note.contains("live: true") && !note.contains("with type"))
                        .distinct()
                        .toList());
    }

    private static boolean isNamed(Authority law, String query) {
        return query.toLowerCase(Locale.ROOT)
                .contains(law.title().toLowerCase(Locale.ROOT).replaceAll("^the |,? \\d{4}.*", ""));
    }

    private static Hit hit(Search.Result result, Provenance provenance) {
        // What came from a source may not have been kept, and only its citation finds it there again.
        String id =
                provenance.asked().isEmpty() || result.document().citations().isEmpty()
                        ? result.document().sources().getFirst().ref()
                        : result.document().citations().getFirst();
        return new Hit(
                id,
                result.document().citation(),
                url(result.document()),
                result.excerpt().snippet(),
                id + PART + result.excerpt().readFrom());
    }

    private static Hit hit(SearchLegislation.Result result) {
        FindStatutes.Match section = result.provision();
        Authority law = result.document();
        return new Hit(
                law.sources().getFirst().ref(),
                law.title(),
                url(law),
                "It is %s.".formatted(result.currency().summary())
                        + (section == null ? "" : " " + section.citation() + ": " + section.snippet()),
                section == null ? null : section.citation());
    }

    private static Fetched fetch(Research research, FetchRequest request) {
        int part = request.id().lastIndexOf(PART);
        String citation = part < 0 ? request.id() : request.id().substring(0, part);
        Read.Answer read = research.read(new Read.Request(
                citation, null, null, part < 0 ? null : request.id().substring(part + PART.length())));
        Identification found = read.identification();
        Authority document = found.authority();
        if (document == null || read.text().isEmpty()) {
            throw new IllegalArgumentException(Streams.concat(
                            Stream.of("No text is held under that id: the verdict is %s."
                                    .formatted(found.verdict().code())),
                            read.provenance().notes().stream(),
                            found.candidates().stream()
                                    .map(one -> "Perhaps %s, with the id %s."
                                            .formatted(
                                                    one.citation(),
                                                    one.sources().isEmpty()
                                                            ? one.id()
                                                            : one.sources()
                                                                    .getFirst()
                                                                    .ref())),
                            read.provenance().links().stream())
                    .collect(joining(" ")));
        }
        String next = read.nextCursor() == null ? null : citation + PART + read.nextCursor();
        return new Fetched(
                request.id(),
                document.citation(),
                next == null ? read.text() : read.text() + "\n\n[The text continues under the id " + next + "]",
                url(document),
                new Metadata(
                        document.citation(),
                        document.court(),
                        document.date(),
                        read.pinpoint(),
                        next,
                        found.problems(),
                        document.sources(),
                        read.provenance()));
    }

    private static String url(Authority document) {
        return requireNonNullElse(document.url(), "");
    }
}
