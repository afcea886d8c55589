package org.headnote.readers.legislation;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.headnote.schemas.Document;
import org.jspecify.annotations.Nullable;

/** Reads legislation in USLM, the eCFR's XML, New Zealand's XML and Akoma Ntoso. */
public final class LawXml {
    /**
     * What can be stored and read alone: a whole Act, or a chapter or part of a code.
     *
     * @param id the same whenever this version of it is met, and different for another as-at date
     */
    @SuppressWarnings("ArrayRecordComponent") // Contents are large, and are never compared.
    public record Piece(String source, String id, byte[] content) {}

    private LawXml() {}

    /** Whether a file that starts with these bytes is legislation in a vocabulary that is read here. */
    public static boolean recognises(byte[] opening) {
        try {
            return vocabularyOf(Tag.start(Tag.open(new ByteArrayInputStream(opening)))) != null;
        } catch (XMLStreamException _) {
            return false;
        }
    }

    /** Streams a file of any size into pieces. */
    public static void split(InputStream xml, Consumer<Piece> pieces) throws IOException {
        try {
            Pieces.split(Tag.open(xml), pieces);
        } catch (XMLStreamException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw refusal(e);
        }
    }

    public static Document read(byte[] piece) {
        try {
            Tag root = Tag.read(Tag.open(new ByteArrayInputStream(piece)));
            return Walker.read(root, vocabulary(root));
        } catch (XMLStreamException e) {
            throw refusal(e);
        }
    }

    static Vocabulary vocabulary(Tag root) {
        Function<Tag, Vocabulary> vocabulary = vocabularyOf(root);
        if (vocabulary == null) {
            throw new IllegalArgumentException(
                    "<%s> is not the root of any legislation that is read here".formatted(root.name()));
        }
        return vocabulary.apply(root);
    }

    private static @Nullable Function<Tag, Vocabulary> vocabularyOf(Tag root) {
        return switch (root.name()) {
            case "uscDoc" -> Uslm::new;
            case "akomaNtoso" -> AkomaNtoso::new;
            case "DLPSTEXTCLASS", "ECFR" -> Ecfr::new;
            case String name
            when name.matches("DIV[1-9]") && !root.attribute("TYPE").isEmpty() -> Ecfr::new;
            // Other parliaments have an <act> and a <bill> too.
            case String name
            when NzXml.ROOTS.contains(name)
                    && (root.attribute("lang").endsWith("-NZ")
                            || Stream.of("act.no", "sr.no", "bill.no", "sop.no")
                                    .anyMatch(root.attributes()::containsKey)) -> NzXml::new;
            default -> null;
        };
    }

    private static IllegalArgumentException refusal(XMLStreamException e) {
        String detail = Tag.squeeze(String.valueOf(e.getMessage()));
        String cause = detail.contains("Undeclared general entity")
                ? "uses an entity of its own, which is never expanded or fetched"
                : detail.contains("Depth limit")
                        ? "is nested too deeply"
                        : detail.contains("EOF") || detail.contains("end of input") ? "is truncated" : "is malformed";
        return new IllegalArgumentException("the XML %s: %s".formatted(cause, detail), e);
    }
}
