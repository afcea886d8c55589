package org.headnote.readers.html;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import java.util.regex.Pattern;
import java.util.Set;
import com.google.common.collect.Sets;
import static java.util.stream.Collectors.joining;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
/** A page's footnotes, known by a numbered link to a later block that links back to it. */
final class Footnotes {
    private static final Pattern LABEL = Pattern.compile("[\\[(]?(\\d{1,4}|[*†‡]{1,3}|[ivxl]{1,7})[\\])]?");

    record Note(String label, List<Node> content) {}

    private record Found(Note note, Element block, int markAt, int backAt) {}

    private final IdentityHashMap<Element, Note> marks = new IdentityHashMap<>();
    private final Set<Node> held = Sets.newIdentityHashSet();
    private final Set<Element> backLinks = Sets.newIdentityHashSet();
    private final Set<Note> taken = Sets.newIdentityHashSet();
    private final List<Found> found = new ArrayList<>();

    Footnotes(Element container) {
        List<Element> links = container.select("a[href^=#]");
        var lastLinkTo = new HashMap<String, Integer>();
        for (int i = 0; i < links.size(); i++) {
            lastLinkTo.put(target(links.get(i)), i);
        }
        var byTarget = new HashMap<String, Note>();
        for (int i = 0; i < links.size(); i++) {
            Element link = links.get(i);
            Matcher label = LABEL.matcher(link.text());
            if (backLinks.contains(link) || !label.matches()) {
                continue;
            }
            int backAt = lastLinkTo.getOrDefault(name(link), -1);
            Element block = backAt > i ? noteAround(links.get(backAt), target(link)) : null;
            if (block != null && block != container && held.add(block)) {
                backLinks.add(links.get(backAt));
                unbracket(links.get(backAt));
                var note = new Note(label.group(1), new ArrayList<>(block.childNodes()));
                byTarget.put(target(link), note);
                found.add(new Found(note, block, i, backAt));
            }
            Note note = byTarget.get(target(link));
            if (note != null) {
                marks.put(link, note);
                unbracket(link);
            }
        }
        for (int i = 1; i < found.size(); i++) {
            takeInContinuation(found.get(i - 1), found.get(i));
        }
    }

    private static String target(Element link) {
        return link.attr("href").strip().substring(1);
    }

    private static String name(Element link) {
        Element parent = link.parent();
        String own = link.hasAttr("name") ? link.attr("name") : link.id();
        String name = own.isEmpty() && parent != null && parent.nameIs("sup") ? parent.id() : own;
        return name.isEmpty() ? "#" : name;
    }

    /** The block that the mark points to: one with that id, or one that opens with the link back. */
    private static @Nullable Element noteAround(Element back, String target) {
        for (Element around = back.parent(); around != null; around = around.parent()) {
            if (around.id().equals(target) && Markup.isBlock(around)) {
                return around;
            }
            if (name(back).equals(target) && Markup.isBlock(around)) {
                return opensWith(around, back) ? around : null;
            }
        }
        return null;
    }

    /** Several notes in one block, or a note at the end of a paragraph, are left where they are. */
    private static boolean opensWith(Element block, Element link) {
        String before = block.nodeStream().takeWhile(node -> node != link).filter(TextNode.class::isInstance)
            .map(node -> ((TextNode) node).text().strip()).filter(words -> !words.isEmpty()).limit(2).collect(joining());
        return before.length() < 2 && block.select("br ~ a[name][href^=#]").isEmpty();
    }

    /** What lies between two notes of one run is the first one's later paragraphs. */
    private void takeInContinuation(Found first, Found next) {
        if (next.markAt() > first.backAt() || next.backAt() < first.backAt() || next.block().parent() != first.block().parent()) {
            return;
        }
        for (Node node = first.block().nextSibling(); node != null && held.add(node); node = node.nextSibling()) {
            first.note().content().add(node);
        }
    }

    private static void unbracket(Element link) {
        if (link.previousSibling() instanceof TextNode before && link.nextSibling() instanceof TextNode after
                && before.getWholeText().endsWith("[") && after.getWholeText().startsWith("]")) {
            before.text(before.getWholeText().substring(0, before.getWholeText().length() - 1));
            after.text(after.getWholeText().substring(1));
        }
    }

    boolean holds(Node node) {
        return held.contains(node);
    }

    boolean linksBack(Element element) {
        return backLinks.contains(element);
    }

    @Nullable Note markedBy(Element element) {
        return marks.get(element);
    }

    /** False if the note was taken before. */
    boolean take(Note note) {
        return taken.add(note);
    }

    /** The notes whose marks were never reached. */
    List<Note> takeRest() {
        return found.stream().map(Found::note).filter(this::take).toList();
    }
}
