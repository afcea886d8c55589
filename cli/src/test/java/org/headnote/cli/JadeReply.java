package org.headnote.cli;

import java.util.ArrayList;
import java.util.List;
import org.headnote.schemas.Json;

/** Writes replies in the layout of jade.io's. */
final class JadeReply {
    /** It was found under {@code alias}. The citation may be followed by "; " and a report's; the article is 0 if no text is held. */
    record Decision(String name, String alias, String citation, long article, long id, int citedBy) {}

    private final List<Object> values = new ArrayList<>();
    private final List<Object> fields = new ArrayList<>(List.of(-1));
    private final List<Integer> classes = new ArrayList<>();
    private final List<String> strings = new ArrayList<>();

    private JadeReply(String root) {
        object(root);
    }

    static String search(Decision... decisions) {
        var reply = new JadeReply("QuickSearchWithCitablesResultContainer");
        reply.object("QuickSearchWithCitablesResult");
        for (Decision decision : decisions) {
            reply.object("QuickSearchWithCitablesResult");
            int master = reply.family(decision, false);
            reply.citable(decision.alias(), decision.id() + 2, master, false, 0, false);
            reply.add(
                    reply.object("ArrayList"),
                    decision.article() == 0 ? 0 : reply.boxed("Long", decision.article()),
                    reply.boxed("Long", decision.id() + 2),
                    reply.string(decision.alias()),
                    0,
                    reply.string(decision.citation()
                            + (decision.article() == 0 ? " - show citations" : " - document in Jade")),
                    reply.object("QuickSearchResult$OmniCategory"));
        }
        return reply.text();
    }

    static String citing(Decision... decisions) {
        var reply = new JadeReply("CitableSearchResults");
        for (Decision decision : decisions) {
            reply.family(decision, true);
        }
        reply.add(reply.object("Metadatakey"), 0, reply.string("Below v Appealed [2001] FCA 1"));
        return reply.text();
    }

    static String article(String html) {
        var reply = new JadeReply("Avd2Response");
        reply.add(reply.string("<b>Contents</b>"), reply.string(html));
        return reply.text();
    }

    private int family(Decision decision, boolean withArticle) {
        int master = citable(
                decision.citation().replaceFirst(";.*", ""), decision.id(), 0, false, decision.citedBy(), withArticle);
        citable(decision.name(), decision.id() + 1, master, true, 0, false);
        return master;
    }

    private int citable(String text, long id, int parent, boolean official, int citedBy, boolean withArticle) {
        int self = object("Citable");
        add(
                string("rO0ABXcEAAAAAA=="),
                withArticle ? object("Article") : 0,
                object("LiSet"),
                0,
                official ? object("Citable$CitableNameType") : 0,
                object("CitableSeries"),
                object("CitableType"),
                0,
                0,
                0,
                citedBy,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                parent,
                0,
                object("Provenance"),
                0,
                0,
                string(text),
                0,
                0,
                object("CitableValidityType"),
                0,
                0,
                boxed("Date", 1_700_000_000_000L + id),
                digits(id),
                3);
        return self;
    }

    private void add(Object... tokens) {
        fields.addAll(List.of(tokens));
    }

    private int string(String text) {
        if (!strings.contains(text)) {
            strings.add(text);
        }
        return strings.indexOf(text) + 1;
    }

    private int object(String name) {
        classes.add(string("au.com.barnet.jade.cs." + name + "/1"));
        return -classes.size();
    }

    private int boxed(String name, long value) {
        values.add(digits(value));
        return object(name);
    }

    static String digits(long value) {
        return (value < 64 ? "" : digits(value / 64))
                + "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789$_".charAt((int) (value % 64));
    }

    private String text() {
        var all = new ArrayList<>(fields.reversed());
        all.addAll(values.reversed());
        all.addAll(List.of(classes, strings, 4, 7));
        return "//OK" + Json.MAPPER.writeValueAsString(all);
    }
}
