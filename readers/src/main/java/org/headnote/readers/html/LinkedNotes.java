package org.headnote.readers.html;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** A page's footnotes, known by a numbered link to a later block that links back to it. */
final class LinkedNotes {
    private static final Pattern LABEL = Pattern.compile("[\\[(]?(\\d{1,4}|[*†‡]{1,3}|[ivxl]{1,7})[\\])]?");

    private static final String NAMED_LINK = "a[name][href^=#]";
    private static final String LATER_NOTE = "br + %1$s, br + * %1$s".formatted(NAMED_LINK);

    record Note(String label, Element block, List<Node> continuation) {
        List<Node> content() {
            return Stream.concat(block.childNodes().stream(), continuation.stream())
                    .toList();
        }
    }

    private record Found(Note note, int markAt, int backAt) {}

    private final IdentityHashMap<Element, Note> marks = new IdentityHashMap<>();
    private final IdentityHashMap<Node, Note> owners = new IdentityHashMap<>();
    private final Set<Element> backLinks = Sets.newIdentityHashSet();
    private final Set<Note> taken = Sets.newIdentityHashSet();
    private final IdentityHashMap<Node, Element> lines = new IdentityHashMap<>();
    private final Set<Element> lined = Sets.newIdentityHashSet();
    private final List<Found> found = new ArrayList<>();

    LinkedNotes(Element container) {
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
            if (block != null && !block.equals(container) && !owners.containsKey(block)) {
                backLinks.add(links.get(backAt));
                unbracket(links.get(backAt));
                var note = new Note(label.group(1), block, new ArrayList<>());
                owners.put(block, note);
                byTarget.put(target(link), note);
                found.add(new Found(note, i, backAt));
            }
            Note note = byTarget.get(target(link));
            if (note != null) {
                marks.put(link, note);
                unbracket(link);
            }
        }
        lined.forEach(this::wrapLines);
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
    private @Nullable Element noteAround(Element back, String target) {
        for (Element around = back.parent(); around != null; around = around.parent()) {
            if (around.id().equals(target) && Markup.isBlock(around)) {
                return around;
            }
            if (name(back).equals(target) && Markup.isBlock(around)) {
                return around.selectFirst(LATER_NOTE) != null || !opensWith(around, back)
                        ? lineOf(around, back)
                        : around;
            }
        }
        return null;
    }

    private static boolean opensWith(Element block, Element link) {
        return block.nodeStream()
                        .takeWhile(node -> !node.equals(link))
                        .filter(TextNode.class::isInstance)
                        .map(node -> ((TextNode) node).text().strip())
                        .filter(words -> !words.isEmpty())
                        .limit(2)
                        .collect(joining())
                        .length()
                < 2;
    }

    /** Where line breaks part several notes in one block, gives one a block of its own. Null if the link starts no line. */
    private @Nullable Element lineOf(Element block, Element link) {
        Element first = link;
        while (!block.equals(first.parent())) {
            first = requireNonNull(first.parent());
        }
        Element before = first.previousElementSibling();
        if (lines.containsKey(first) || (before == null ? !opensWith(block, link) : !before.nameIs("br"))) {
            return null;
        }
        var own = new Element("div");
        lined.add(block);
        Node node = first;
        while (node != null && !breaksBeforeNote(node) && lines.putIfAbsent(node, own) == null) {
            node = node.nextSibling();
        }
        return own;
    }

    /** All at once, since moving one child renumbers the rest. */
    private void wrapLines(Element block) {
        List<Node> children = List.copyOf(block.childNodes());
        block.empty();
        for (Node child : children) {
            Element line = lines.getOrDefault(child, block);
            if (!line.equals(block) && line.parent() == null) {
                block.appendChild(line);
            }
            line.appendChild(child);
        }
    }

    private static boolean breaksBeforeNote(Node node) {
        Element next = node instanceof Element element && element.nameIs("br") ? element.nextElementSibling() : null;
        return next != null && next.selectFirst(NAMED_LINK) != null;
    }

    /** What lies between two notes of one run is the first one's later paragraphs. */
    private void takeInContinuation(Found first, Found next) {
        if (next.markAt() > first.backAt()
                || next.backAt() < first.backAt()
                || !Objects.equals(
                        next.note().block().parent(), first.note().block().parent())) {
            return;
        }
        for (Node node = first.note().block().nextSibling();
                node != null && owners.putIfAbsent(node, first.note()) == null;
                node = node.nextSibling()) {
            first.note().continuation().add(node);
        }
    }

    private static void unbracket(Element link) {
        if (link.previousSibling() instanceof TextNode before
                && link.nextSibling() instanceof TextNode after
                && before.getWholeText().endsWith("[")
                && after.getWholeText().startsWith("]")) {
            before.text(before.getWholeText().substring(0, before.getWholeText().length() - 1));
            after.text(after.getWholeText().substring(1));
        }
    }

    /** Whether the node is part of a note other than the one being written, if any is. */
    boolean belongsElsewhere(Node node, @Nullable Note writing) {
        Note owner = owners.get(node);
        return owner != null && !owner.equals(writing);
    }

    boolean linksBack(Element element) {
        return backLinks.contains(element);
    }

    @Nullable
    Note markedBy(Element element) {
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
