package org.headnote.readers.legislation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.headnote.readers.word.WordParagraph;
import org.headnote.schemas.Document;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** Reads the Federal Register of Legislation's EPUB, whose pages are Word's paragraphs with a class for each style. */
public final class EpubReader {
    private static final int MOST_UNPACKED = 200 << 20;
    private static final int LARGEST_PAGE = 40 << 20;
    private static final String PARAGRAPHS = "p, h1, h2, h3, h4, h5, h6";

    private EpubReader() {}

    public static Document read(byte[] epub, String name) {
        Map<String, byte[]> members = unpack(epub);
        String opf = members.keySet().stream()
                .filter(member -> member.endsWith(".opf"))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "the EPUB has no package file, so it is truncated or is not an EPUB"));
        Element contents = Jsoup.parse(new String(members.get(opf), UTF_8), Parser.xmlParser());
        var addresses = new HashMap<String, String>();
        contents.select("*|item").forEach(item -> addresses.put(item.id(), item.attr("href")));
        var paragraphs = new ArrayList<WordParagraph>();
        for (String id : new LinkedHashSet<>(contents.select("*|itemref").eachAttr("idref"))) {
            String address = opf.substring(0, opf.lastIndexOf('/') + 1)
                    + URI.create(addresses.getOrDefault(id, id).replace(" ", "%20"))
                            .getPath();
            byte[] page = members.remove(address);
            if (page == null) {
                throw new IllegalArgumentException("the EPUB lacks its page " + address);
            }
            List<Element> all = Jsoup.parse(new String(page, UTF_8)).select(PARAGRAPHS);
            for (Element paragraph : paragraphs.isEmpty() ? all : withoutCover(all)) {
                String style = paragraph.className().isEmpty()
                        ? paragraph.tagName().replaceFirst("^h", "heading")
                        : paragraph.className();
                paragraphs.add(new WordParagraph(
                        style, "", paragraph.text(), 0, 0, paragraph.closest("table") != null, List.of()));
            }
        }
        return FederalRegister.read(paragraphs, name)
                .orElseThrow(() -> new IllegalArgumentException(
                        "the EPUB is not from the Federal Register of Legislation, and no other kind is read"));
    }

    /** A later volume repeats the cover, which would pass for the end of the section before it. */
    private static List<Element> withoutCover(List<Element> page) {
        int body = Iterables.indexOf(
                page,
                paragraph ->
                        paragraph.className().matches("(?i)ActHead\\d|ENotesHeading\\d") || paragraph.nameIs("h1"));
        List<Element> front = page.subList(0, Math.max(0, body));
        // A volume can also start in the middle of a schedule, with no heading, so the cover ends with its contents.
        int contents = Iterables.indexOf(
                front.reversed(), paragraph -> paragraph.className().startsWith("TOC"));
        return contents >= 0 && front.stream().anyMatch(paragraph -> paragraph.hasClass("ShortT"))
                ? page.subList(body - contents, page.size())
                : page;
    }

    /** How many volumes of a law the file holds. */
    public static long volumes(byte[] epub) {
        return unpack(epub).keySet().stream()
                .filter(member -> member.matches(".*document_\\d+\\.x?html"))
                .count();
    }

    private static Map<String, byte[]> unpack(byte[] epub) {
        var members = new LinkedHashMap<String, byte[]>();
        long total = 0;
        try (var zip = new ZipInputStream(new ByteArrayInputStream(epub))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] content = zip.readNBytes(LARGEST_PAGE + 1);
                total += content.length;
                if (content.length > LARGEST_PAGE || total > MOST_UNPACKED) {
                    throw new IllegalArgumentException("the EPUB unpacks to over %d MB in one page or %d MB in all"
                            .formatted(LARGEST_PAGE >> 20, MOST_UNPACKED >> 20));
                }
                members.put(entry.getName(), content);
            }
        } catch (IOException e) {
            throw new IllegalArgumentException("the EPUB is truncated or damaged: " + e.getMessage(), e);
        }
        return members;
    }
}
