package org.headnote.crawler.files;

import com.google.common.collect.ImmutableSet;
import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.tika.Tika;
import org.headnote.readers.Texts;
import org.headnote.readers.legislation.LawXml;
import org.headnote.schemas.Format;
import org.jspecify.annotations.Nullable;

/** What a file holds. Its first bytes decide, and its name must not promise something else. */
enum Kind {
    ZIP("a zip archive", null, "zip"),
    TAR("a tar archive", null, "tar"),
    PDF("a PDF", Format.PDF, "pdf"),
    DOCX("a Word file", Format.DOCX, "docx"),
    EPUB("an EPUB", Format.EPUB, "epub"),
    RTF("RTF", Format.RTF, "rtf"),
    HTML("a web page", Format.HTML, "html", "htm", "xhtml"),
    XML("XML", null, "xml"),
    JSON("JSON", null, "jsonl", "ndjson", "json"),
    TEXT("plain text", Format.TEXT, "txt", "text"),
    /** Also the wrapping of an encrypted DOCX, which its reader tells apart. Many a ".doc" is RTF or HTML. */
    OLD_WORD("a Word file", Format.DOCX, "doc"),
    OTHER("something else", null);

    static final int OPENING_BYTES = 1 << 16;
    private static final Tika TIKA = new Tika();
    private static final Pattern RECORDS = Pattern.compile("\\s*(?:\\[\\s*)?\\{\\s*\"");
    private static final Pattern PAGE = Pattern.compile("(?i)<(?:!doctype html|html)\\b");

    private final String description;
    final @Nullable Format format;
    private final ImmutableSet<String> extensions;

    Kind(String description, @Nullable Format format, String... extensions) {
        this.description = description;
        this.format = format;
        this.extensions = ImmutableSet.copyOf(extensions);
    }

    static Kind named(String extension) {
        return Arrays.stream(values())
                .filter(kind -> kind.extensions.contains(extension))
                .findFirst()
                .orElse(OTHER);
    }

    static Kind of(byte[] content, String extension) throws IOException {
        byte[] opening = Arrays.copyOf(content, Math.min(content.length, OPENING_BYTES));
        Kind named = named(extension);
        String type = TIKA.detect(opening);
        Kind found = switch (type) {
            case "application/pdf" -> PDF;
            case "application/rtf" -> RTF;
            case "application/epub+zip" -> EPUB;
            case "application/x-tar", "application/x-gtar" -> TAR;
            case "application/x-tika-msoffice", "application/msword" -> named == DOCX ? DOCX : OLD_WORD;
            case "application/zip", "application/x-tika-ooxml" ->
                switch (named) {
                    case DOCX, EPUB, ZIP -> named;
                    case OLD_WORD -> DOCX;
                    default -> type.endsWith("ooxml") ? DOCX : ZIP;
                };
            default -> ofText(opening, type, named);
        };
        if (found == named
                || named == OLD_WORD
                || (named == OTHER && found != OTHER)
                || (named.isText() && found.isText())) {
            return found;
        }
        // The oldest tar archives have no signature.
        if (named == TAR && found == OTHER) {
            return TAR;
        }
        throw new IOException(
                named == OTHER
                        ? "not a format that Headnote reads (it looks like %s)".formatted(type)
                        : "it is named .%s, but holds %s: fetch it again, or correct its name"
                                .formatted(extension, found == OTHER ? type : found.description));
    }

    private static Kind ofText(byte[] opening, String type, Kind named) {
        String text = Texts.decode(opening);
        if (text.indexOf('\0') >= 0 && named != JSON) {
            return OTHER;
        }
        if (RECORDS.matcher(text).lookingAt()) {
            return JSON;
        }
        if (text.stripLeading().startsWith("<") && named != TEXT) {
            return named == HTML || (PAGE.matcher(text).find() && !LawXml.recognises(opening)) ? HTML : XML;
        }
        return type.contains("html") && text.stripLeading().startsWith("<")
                ? HTML
                : named == JSON || named == HTML ? named : TEXT;
    }

    private boolean isText() {
        return this == HTML || this == XML || this == JSON || this == TEXT;
    }
}
