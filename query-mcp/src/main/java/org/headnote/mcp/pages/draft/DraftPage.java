package org.headnote.mcp.pages.draft;

import static j2html.TagCreator.button;
import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.option;
import static j2html.TagCreator.p;
import static j2html.TagCreator.select;
import static j2html.TagCreator.textarea;

import com.google.common.util.concurrent.Uninterruptibles;
import j2html.tags.DomContent;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.headnote.crawler.files.Drafts;
import org.headnote.mcp.Desk;
import org.headnote.mcp.pages.Page;
import org.headnote.research.DraftCheck;
import org.headnote.research.MarkedDraft;
import org.headnote.store.Unavailable;

/** The form, and the check of what it sends. Nothing of the draft outlives the request. */
public final class DraftPage {
    private static final List<String> ASSETS = List.of("draft.css", "draft.js");

    /** A file can take many times its size to read, so drafts wait their turn. */
    private static final Semaphore TURNS = new Semaphore(2, true);

    private DraftPage() {}

    public static Page of(HttpServletRequest request, Desk desk) {
        if (!request.getMethod().equals("POST")) {
            return new Page("Check a draft", blankForm(), ASSETS);
        }
        var submission = new Submission(request);
        if (!Uninterruptibles.tryAcquireUninterruptibly(TURNS, Duration.ofSeconds(30))) {
            throw new Unavailable("the server is busy with other drafts: send this one again");
        }
        try {
            Drafts.Draft draft = submission.draft();
            MarkedDraft marked = desk.research().mark(new DraftCheck.Request(draft.text(), submission.jurisdiction()));
            return new Page("Draft check", new DraftReport(marked, draft.warnings()).content(), ASSETS);
        } finally {
            TURNS.release();
        }
    }

    private static DomContent blankForm() {
        return each(
                h1("Check a draft"),
                p("Each citation is looked up, with its name, year, pinpoints, quotations and later treatment."),
                form(
                                label("Paste the text, with its footnotes").withFor("text"),
                                textarea()
                                        .withId("text")
                                        .withName("text")
                                        .withRows("14")
                                        .attr("spellcheck", "false"),
                                label("Or choose or drop a Word or PDF file, of up to %d MB"
                                                .formatted(Submission.MOST_MEGABYTES))
                                        .withFor("file"),
                                input().withType("file")
                                        .withId("file")
                                        .withName("file")
                                        .withAccept(".docx,.pdf,.rtf,.txt,.md,.html"),
                                label("The writer's country").withFor("jurisdiction"),
                                select(
                                                option("As its citations show").withValue(""),
                                                option("Australia").withValue("au"),
                                                option("India").withValue("in"),
                                                option("New Zealand").withValue("nz"),
                                                option("United States").withValue("us"))
                                        .withId("jurisdiction")
                                        .withName("jurisdiction"),
                                button("Check citations"))
                        .withMethod("post")
                        .withAction("/check")
                        .withEnctype("multipart/form-data")
                        .attr("autocomplete", "off")
                        .withClass("submission"),
                p("The draft is not stored or logged. A citation that is not held may be sought from outside sources; nothing else leaves this server.")
                        .withClass("meta"));
    }
}
