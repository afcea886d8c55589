package org.headnote.mcp.pages;

import static j2html.TagCreator.*;
import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.stream.Stream;
import org.headnote.mcp.Desk;
import org.headnote.mcp.Wording;
import org.headnote.research.Authority;
import org.headnote.research.ReadProvision;

/** One held provision, as it stood at a date. */
final class ProvisionPage {
    private ProvisionPage() {}

    static Page of(HttpServletRequest request, Desk desk) {
        String cite = Parts.required(request, "cite");
        String date = Html.parameter(request, "date");
        ReadProvision.Answer answer = desk.research()
                .readProvision(new ReadProvision.Request(cite, null, null, date, Html.parameter(request, "next")));
        Authority authority = answer.identification().authority();
        String title = requireNonNullElse(answer.pinpoint(), cite);
        String next = answer.nextCursor();
        return new Page(
                title,
                article(
                                header(
                                        h1(title),
                                        p(String.join(" › ", answer.breadcrumb()))
                                                .withClass("meta"),
                                        p(
                                                        a("Cited by " + Wording.count(answer.citedBy(), "held case"))
                                                                .withHref(Html.authorityAddress(cite)),
                                                        each(Stream.ofNullable(authority)
                                                                .map(one -> each(
                                                                        each(one.sources().stream()
                                                                                .limit(1)
                                                                                .map(copy -> a("The whole text")
                                                                                        .withHref(Html.judgmentAddress(
                                                                                                copy.ref())))),
                                                                        Parts.copyButton(one)))))
                                                .withClass("actions"),
                                        iff(
                                                answer.versions().size() > 1,
                                                p(
                                                                text("Versions held"),
                                                                each(
                                                                        answer.versions(),
                                                                        version -> each(
                                                                                text(" · "),
                                                                                version.equals("undated")
                                                                                        ? text(version)
                                                                                        : a(version)
                                                                                                .withHref(Html.address(
                                                                                                        "/judgment",
                                                                                                        "cite",
                                                                                                        cite,
                                                                                                        "date",
                                                                                                        version)))))
                                                        .withClass("meta")),
                                        Parts.problems(answer.identification()),
                                        Html.notes(answer.provenance().notes()),
                                        each(Stream.ofNullable(authority).map(Html::credits))),
                                each(answer.text()
                                        .lines()
                                        .map(line -> div(p(line)).withClass("paragraph"))),
                                Parts.pager(
                                        "The provision goes on",
                                        null,
                                        next == null
                                                ? null
                                                : Html.address("/judgment", "cite", cite, "date", date, "next", next)),
                                Parts.searched(answer.provenance(), List.of()))
                        .withClass("report"));
    }
}
