package org.headnote.crawler.jade;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.headnote.crawler.web.Reply;
import org.headnote.crawler.web.Request;
import org.headnote.crawler.web.Terms;
import org.headnote.crawler.web.Trouble;
import org.headnote.crawler.web.Web;
import org.headnote.schemas.Causes;

/** The remote calls. Their requests change with each release of jade, so each is a setting, and every failure says which. */
enum Call {
    SEARCH("{QUERY}"),
    TEXT("{ARTICLE_ID}"),
    CITING("{CITABLE_ID}");

    private static final String BASE = Jade.HOME + "/au.com.barnet.jade.JadeClient/";
    private static final String LOGIN = "sign in to jade.io again and renew " + Jade.COOKIE;
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{[A-Z_]+}");
    private static final int MOST_MEGABYTES = 32;

    private static final class Usual {
        static final Properties SETTINGS = new Properties();

        static {
            try (InputStream in = Call.class.getResourceAsStream("requests.properties")) {
                SETTINGS.load(in);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final String placeholder;

    Call(String placeholder) {
        this.placeholder = placeholder;
    }

    /** The {@code reader} refuses a reply that it cannot make out with an {@link IllegalArgumentException}. */
    <T> T send(String argument, Web web, Function<Payload, T> reader) throws Trouble {
        Reply reply = web.send(Request.post(
                        Jade.HOME + "/jadeService.do", "text/x-gwt-rpc; charset=UTF-8", body(argument, web.terms()))
                .header("X-GWT-Module-Base", BASE)
                .header("X-GWT-Permutation", setting("PERMUTATION", web.terms()))
                .accepting(301, 302, 303, 307, 308)
                .minding(this::refusal));
        if (reply.body().length > MOST_MEGABYTES << 20) {
            throw Trouble.failed("jade.io's reply is over %d MB".formatted(MOST_MEGABYTES));
        }
        String text = reply.text().strip();
        if (text.isEmpty()) {
            throw stale("sent an empty reply");
        }
        if (text.startsWith("//EX")) {
            throw Trouble.failed("jade.io reported an exception: %s; or else %s".formatted(advice(), LOGIN));
        }
        if (!text.startsWith(Payload.OK)) {
            throw Trouble.failed("jade.io sent a page instead of an answer: " + LOGIN);
        }
        try {
            var payload = new Payload(text);
            if (payload.strings().isEmpty()) {
                throw Trouble.failed("jade.io sent no content, as it does when logged out: %s; or else %s"
                        .formatted(LOGIN, advice()));
            }
            return reader.apply(payload);
        } catch (IllegalArgumentException e) {
            throw Trouble.changed(Causes.of(e) + "; " + advice());
        }
    }

    private String body(String argument, Terms terms) throws Trouble {
        String template = setting(name() + "_TEMPLATE", terms);
        if (!template.contains(placeholder)) {
            throw Trouble.failed(
                    "%s must have %s in it".formatted(Jade.SITE.setting(name() + "_TEMPLATE"), placeholder));
        }
        Map<String, String> values = Map.of(
                "{BASE}",
                BASE,
                "{SN}",
                setting(name() + "_STRONG_NAME", terms),
                placeholder,
                argument.replace("\\", "\\\\").replace("|", "\\!").replace("\0", "\\0"));
        return PLACEHOLDER
                .matcher(template)
                .replaceAll(found -> Matcher.quoteReplacement(values.getOrDefault(found.group(), found.group())));
    }

    private static String setting(String suffix, Terms terms) {
        return terms.setting(suffix).orElseGet(() -> Usual.SETTINGS.getProperty(suffix));
    }

    private Optional<Trouble> refusal(Reply reply) {
        String said = "answered " + reply.status();
        return Optional.ofNullable(
                switch (reply.status()) {
                    case 301, 302, 303, 307, 308, 401 -> Trouble.failed("jade.io %s: %s".formatted(said, LOGIN));
                    case 403 ->
                        Trouble.blocked("jade.io %s, refusing this client or its login: %s".formatted(said, LOGIN));
                    case 400, 500 -> stale(said);
                    default -> null;
                });
    }

    private Trouble stale(String what) {
        return Trouble.failed("jade.io %s: %s".formatted(what, advice()));
    }

    private String advice() {
        return "the request may be out of date, so update %s and %s"
                .formatted(Jade.SITE.setting(name() + "_STRONG_NAME"), Jade.SITE.setting(name() + "_TEMPLATE"));
    }
}
