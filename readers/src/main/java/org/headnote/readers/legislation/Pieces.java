package org.headnote.readers.legislation;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Streams a title of a code into its chapters or parts, each wrapped in its ancestors. */
final class Pieces {
    /** An attribute put on the root of a piece whose number an earlier one has used, as Congress sometimes does. */
    static final String REPEAT = "repeat";

    private static final Set<String> ABOVE =
            Vocabulary.names("uscDoc main DLPSTEXTCLASS TEXT BODY ECFRBRWS ECFR VOLUME DIV1 DIV2 DIV3 DIV4");
    private static final Set<String> HEADINGS = Vocabulary.names("meta num heading HEADER AMDDATE HEAD");
    private static final Set<String> PROVISIONS = Vocabulary.names("section DIV8 DIV9");

    private final XMLStreamReader reader;
    private final Consumer<LawXml.Piece> pieces;
    private final List<Tag> ancestors = new ArrayList<>();
    private final Multiset<String> ids = HashMultiset.create();
    private Tag.Allowance allowance;

    private Pieces(XMLStreamReader reader, Consumer<LawXml.Piece> pieces) {
        this.reader = reader;
        this.pieces = pieces;
        allowance = new Tag.Allowance(reader);
    }

    static void split(XMLStreamReader reader, Consumer<LawXml.Piece> pieces) throws XMLStreamException {
        var splitter = new Pieces(reader, pieces);
        if (ABOVE.contains(reader.getLocalName())) {
            splitter.descend();
        } else {
            splitter.emit(Tag.read(reader));
        }
        if (splitter.ids.isEmpty()) {
            throw new IllegalArgumentException("the title has no chapters, parts or sections");
        }
    }

    /** An ancestor's notes, and any sections outside a chapter, go with the next piece. */
    private void descend() throws XMLStreamException {
        Tag level = Tag.start(reader);
        if (!ancestors.isEmpty()) {
            ancestors.getLast().content().add(level);
        }
        ancestors.add(level);
        while (reader.next() != XMLStreamConstants.END_ELEMENT) {
            if (!reader.isStartElement()) {
                continue;
            }
            String name = reader.getLocalName();
            boolean piece = name.equals("DIV5") || Uslm.PIECES.contains(name);
            if (!piece && (ABOVE.contains(name) || Uslm.GROUPS.contains(name))) {
                descend();
            } else {
                level.content().add(Tag.read(reader, allowance));
                if (piece) {
                    emitAndForget();
                }
            }
        }
        if (level.children().anyMatch(child -> PROVISIONS.contains(child.name()))) {
            emitAndForget();
        }
        ancestors.removeLast();
        if (!ancestors.isEmpty()) {
            ancestors.getLast().content().removeLast();
        }
    }

    private void emitAndForget() throws XMLStreamException {
        emit(ancestors.getFirst());
        allowance = new Tag.Allowance(reader);
        for (int i = 0; i < ancestors.size(); i++) {
            List<Object> content = ancestors.get(i).content();
            content.subList(0, content.size() - (i + 1 < ancestors.size() ? 1 : 0))
                    .removeIf(part -> !HEADINGS.contains(((Tag) part).name()));
        }
    }

    private void emit(Tag root) throws XMLStreamException {
        int earlier = ids.add(LawXml.vocabulary(root).edition().id(), 1);
        var attributes = new LinkedHashMap<>(root.attributes());
        if (earlier > 0) {
            attributes.put(REPEAT, "~" + (earlier + 1));
        }
        var piece = new Tag(root.name(), attributes, root.content());
        Edition edition = LawXml.vocabulary(piece).edition();
        pieces.accept(new LawXml.Piece(edition.source(), edition.id(), piece.bytes()));
    }
}
