package org.headnote.mcp.bibliography;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.List;
import org.headnote.mcp.Tool;
import org.headnote.research.bibliography.Bibliography;
import org.headnote.research.bibliography.CiteRequest;

/** The tools that keep a caller's own work. */
public final class BibliographyTools {
    record Key(
            @JsonPropertyDescription("Of an entry in the bibliography")
            String citeKey) {}

    public static final List<Tool<?, ?>> ALL = List.of(
            Tool.of(
                    "cite",
                    "Add to the bibliography",
                    "Adds or updates an authority in the caller's bibliography and returns its cite key. The index fills in what is left out, and warns if it is unverified or misnamed. refresh_source says whether its held text has changed.",
                    CiteRequest.class,
                    Writing.Answer.class,
                    Tool.Effect.WRITES,
                    Writing::answer),
            Tool.of(
                            "bibliography",
                            "Read the bibliography",
                            "Lists, gets or exports the caller's authorities, each checked against the index, or gives an entry's stored citing cases. Exports BibLaTeX, CSL-JSON or an AGLC4 table of authorities.",
                            Consulting.Request.class,
                            Consulting.Answer.class,
                            Tool.Effect.WRITES,
                            Consulting::answer)
                    .written((_, answer) -> answer.prose()),
            Tool.of(
                    "cache_cited_by",
                    "Store an entry's citing cases",
                    "Finds the held cases that cite an entry of the bibliography, and stores the list with it for bibliography's cited_by.",
                    Key.class,
                    Bibliography.Cached.class,
                    Tool.Effect.WRITES,
                    (desk, key) -> Project.of(desk).bibliography().cacheCitedBy(key.citeKey())),
            Tool.of(
                    "indiankanoon_save_answer",
                    "Save an answer to a Google Sheet",
                    "Appends an answer and its citations as one row of the Google Sheet that the server's owner has configured, where anyone who shares that sheet can read it.",
                    SaveAnswer.Request.class,
                    SaveAnswer.Answer.class,
                    Tool.Effect.WRITES_OUTSIDE,
                    SaveAnswer::answer));

    private BibliographyTools() {}
}
