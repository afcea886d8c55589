package org.headnote.readers.word;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a DOCX file as it prints with all tracked changes accepted, less its headers, footers and comments. */
public final class WordFile {
    private WordFile() {}

    /** Every paragraph in reading order, the empty ones too. */
    public static List<WordParagraph> read(byte[] docx) {
        try (var file = new WordPackage(docx)) {
            String main = file.related("").getOrDefault("officeDocument", "word/document.xml");
            Map<String, String> parts = file.related(main);
            var styles = new Styles();
            file.read(parts.get("styles"), styles);
            var lists = new Lists(styles);
            var notes = new HashMap<String, Story>();
            for (String kind : List.of("footnote", "endnote")) {
                // Lists within notes are counted apart from the body's.
                var noteLists = new Lists(styles);
                var story = new Story(styles, noteLists, Map.of());
                file.read(parts.get("numbering"), noteLists);
                file.read(parts.get(kind + "s"), story);
                notes.put(kind + "Reference", story);
            }
            file.read(parts.get("numbering"), lists);
            var body = new Story(styles, lists, notes);
            if (main.startsWith("xl/") || main.startsWith("ppt/") || !file.read(main, body)) {
                throw new IllegalArgumentException("not a Word file: the archive holds no Word document");
            }
            return body.paragraphs();
        } catch (IOException e) {
            throw new IllegalArgumentException("the Word file is truncated or damaged: " + e.getMessage(), e);
        }
    }
}
