package org.headnote.mcp.pages;

import static j2html.TagCreator.*;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.headnote.mcp.Desk;
import org.headnote.mcp.pages.coverage.CoveragePage;
import org.headnote.mcp.pages.draft.DraftPage;
import org.headnote.research.Unanswered;
import org.headnote.schemas.Causes;
import org.headnote.store.Unavailable;

/** Serves every page, and the style sheets and scripts that they name. */
public final class Pages extends HttpServlet {
    static final String ASSETS = "/assets/";
    private static final long serialVersionUID = 1;
    private static final Pattern ASSET = Pattern.compile(ASSETS + "([a-z-]+\\.(css|js|svg))");
    private static final Map<String, String> TYPES =
            Map.of("css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");
    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
                    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options", "nosniff",
            "X-Robots-Tag", "noindex, nofollow",
            // No other host gets a referrer. Under "no-referrer" our own forms would post with a null Origin, which the
            // gate refuses.
            "Referrer-Policy", "same-origin",
            "Cache-Control", "no-store");

    /** Makes a page for a GET or a POST, and refuses a bad request with an {@link IllegalArgumentException}. */
    private static final Map<String, BiFunction<HttpServletRequest, Desk, Page>> VIEWS = Map.of(
            "/",
            SearchPage::of,
            "/judgment",
            JudgmentPage::of,
            "/authority",
            AuthorityPage::of,
            "/check",
            DraftPage::of,
            "/coverage",
            CoveragePage::of);

    private final transient Function<HttpServletRequest, Desk> desks;

    public Pages(Function<HttpServletRequest, Desk> desks) {
        this.desks = desks;
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        HEADERS.forEach(response::setHeader);
        request.setCharacterEncoding("UTF-8");
        String path = request.getServletPath();
        if (!sentAsset(path, response)) {
            Page page;
            String query = "";
            try {

                query = request.getQueryString() == null ? "" : requireNonNullElse(request.getParameter("q"), "");
                page = page(path, request, response);
            } catch (InvalidParameterException e) {
                page = trouble(
                        response,
                        400,
                        "That request was refused",
                        "the address is not encoded as a browser would send it");
            }
            response.setContentType("text/html; charset=utf-8");
            response.getOutputStream().write(Frame.around(page, path, query).getBytes(UTF_8));
        }
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        doGet(request, response);
    }

    private Page page(String path, HttpServletRequest request, HttpServletResponse response) {
        BiFunction<HttpServletRequest, Desk, Page> view = VIEWS.get(path);
        if (view == null) {
            return trouble(response, 404, "No such page", "there is no page at this address");
        }
        try {
            return view.apply(request, desks.apply(request));
        } catch (IllegalArgumentException e) {
            return trouble(response, 400, "That request was refused", Causes.of(e));
        } catch (Unavailable | Unanswered e) {
            return trouble(
                    response,
                    503,
                    "Headnote could not check",
                    Causes.of(e),
                    "Nothing was learnt: this says nothing about whether the authority exists.");
        }
    }

    private static Page trouble(HttpServletResponse response, int status, String title, String cause, String... notes) {
        response.setStatus(status);
        return new Page(title, each(h1(title), p(Html.sentence(Html.forPeople(cause))), Html.notes(List.of(notes))));
    }

    private static boolean sentAsset(String path, HttpServletResponse response) throws IOException {
        Matcher asset = ASSET.matcher(path);
        try (InputStream file = asset.matches() ? Pages.class.getResourceAsStream(asset.group(1)) : null) {
            if (file == null) {
                return false;
            }
            response.setContentType(TYPES.get(asset.group(2)) + "; charset=utf-8");
            response.setHeader("Cache-Control", "private, max-age=600");
            file.transferTo(response.getOutputStream());
            return true;
        }
    }
}
