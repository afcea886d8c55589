package org.headnote.readers.legislation;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import com.ctc.wstx.stax.WstxOutputFactory;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;

/** An XML element, held lightly. Its {@code content} is strings and tags, and its {@code name} has no prefix. */
record Tag(String name, Map<String, String> attributes, List<Object> content) {
    private static final int DEEPEST = 200;
    private static final int MOST_TAGS = 2_000_000;
    private static final int LONGEST = 64 << 20;
    private static final Tag ABSENT = new Tag("", Map.of(), List.of());
    private static final CharMatcher SPACE = CharMatcher.whitespace().precomputed();
    private static final XMLInputFactory INPUT = new WstxInputFactory();

    static {
        INPUT.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        INPUT.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        INPUT.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, DEEPEST);
        INPUT.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, LONGEST);
        INPUT.setProperty(WstxInputProperties.P_LAZY_PARSING, false);
    }

    /** A reader that stands at the root. It reads no DTD, so it expands and fetches no entity. */
    static XMLStreamReader open(InputStream xml) throws XMLStreamException {
        XMLStreamReader reader = INPUT.createXMLStreamReader(xml);
        while (!reader.isStartElement()) {
            reader.next();
        }
        return reader;
    }

    /** The start tag at which the reader stands, with no content yet. */
    static Tag start(XMLStreamReader reader) {
        int count = reader.getAttributeCount();
        var attributes = ImmutableMap.<String, String>builderWithExpectedSize(count);
        for (int i = 0; i < count; i++) {
            attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
        }
        return new Tag(reader.getLocalName(), attributes.buildKeepingLast(), new ArrayList<>());
    }

    /** Counts what is held at once, so that no file can fill the heap. */
    static final class Allowance {
        private final int from;
        private int tags;

        Allowance(XMLStreamReader reader) {
            from = reader.getLocation().getCharacterOffset();
        }

        private void spend(XMLStreamReader reader) {
            if (++tags > MOST_TAGS || reader.getLocation().getCharacterOffset() - from > LONGEST) {
                throw new IllegalArgumentException("one Act, chapter or part is over %d MB of XML or %d elements"
                        .formatted(LONGEST >> 20, MOST_TAGS));
            }
        }
    }

    /** The whole element at which the reader stands. */
    static Tag read(XMLStreamReader reader) throws XMLStreamException {
        return read(reader, new Allowance(reader));
    }

    static Tag read(XMLStreamReader reader, Allowance allowance) throws XMLStreamException {
        allowance.spend(reader);
        Tag tag = start(reader);
        while (reader.next() != XMLStreamConstants.END_ELEMENT) {
            if (reader.isStartElement()) {
                tag.content.add(read(reader, allowance));
            } else if (reader.isCharacters() || reader.getEventType() == XMLStreamConstants.CDATA) {
                tag.content.add(reader.getText());
            }
        }
        return tag;
    }

    byte[] bytes() throws XMLStreamException {
        var out = new ByteArrayOutputStream();
        XMLStreamWriter writer = new WstxOutputFactory().createXMLStreamWriter(out, "UTF-8");
        write(writer);
        writer.close();
        return out.toByteArray();
    }

    private void write(XMLStreamWriter writer) throws XMLStreamException {
        writer.writeStartElement(name);
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            writer.writeAttribute(attribute.getKey(), attribute.getValue());
        }
        for (Object part : content) {
            if (part instanceof Tag tag) {
                tag.write(writer);
            } else {
                writer.writeCharacters(part.toString());
            }
        }
        writer.writeEndElement();
    }

    boolean exists() {
        return !name.isEmpty();
    }

    /** Empty if there is none. */
    String attribute(String key) {
        return attributes.getOrDefault(key, "");
    }

    Stream<Tag> children() {
        return content.stream().filter(Tag.class::isInstance).map(Tag.class::cast);
    }

    /** The first so named, or an empty tag that does not exist. */
    Tag child(String wanted) {
        for (Object part : content) {
            if (part instanceof Tag tag && tag.name.equals(wanted)) {
                return tag;
            }
        }
        return ABSENT;
    }

    Tag find(String wanted) {
        return find(tag -> tag.name.equals(wanted));
    }

    /** The first to fit, of this and all beneath it, or an empty tag that does not exist. */
    Tag find(Predicate<Tag> wanted) {
        if (wanted.test(this)) {
            return this;
        }
        for (Object part : content) {
            Tag found = part instanceof Tag tag ? tag.find(wanted) : ABSENT;
            if (found.exists()) {
                return found;
            }
        }
        return ABSENT;
    }

    /** Its words, but for footnotes and words struck out. */
    String text() {
        var text = new StringBuilder();
        gather(text);
        return squeeze(text);
    }

    private void gather(StringBuilder text) {
        for (Object part : content) {
            if (!(part instanceof Tag tag)) {
                text.append(part);
            } else if (Set.of("note", "authorialNote", "struckoutwords", "brk").contains(tag.name)
                    || tag.attribute("class").equals("footnoteRef")) {
                text.append(' ');
            } else {
                tag.gather(text);
            }
        }
    }

    static String squeeze(CharSequence text) {
        return SPACE.trimAndCollapseFrom(text, ' ');
    }
}
