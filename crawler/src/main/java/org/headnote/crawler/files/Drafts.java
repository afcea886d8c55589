package org.headnote.crawler.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.headnote.readers.Loose;
import org.headnote.readers.Texts;
import org.headnote.readers.Transcriber;
import org.headnote.readers.html.PageReader;
import org.headnote.readers.pdf.PdfReader;
import org.headnote.readers.word.DocxReader;
import org.headnote.readers.word.RtfReader;
import org.headnote.schemas.Layout;

/** A lawyer's file as text to check. Each footnote stands at its mark, beside the words that it supports. */
public final class Drafts {
    /** Warnings say why the text may not be all that the file holds. */
    public record Draft(String text, List<String> warnings) {}

    private Drafts() {}

    public static Draft read(InputStream in, String name, Transcriber transcriber) throws IOException {
        byte[] content = Contents.whole(in);
        if (content.length == 0) {
            throw new IOException("the file is empty");
        }
        Loose loose = switch (Kind.of(content, Packaging.of(name).extension())) {
            case PDF -> PdfReader.read(content, transcriber);
            case DOCX, OLD_WORD -> DocxReader.text(content);
            case RTF -> RtfReader.read(content);
            case HTML -> PageReader.draft(content);
            case TEXT, JSON, XML -> Loose.of(Texts.decode(content));
            case ZIP, TAR, EPUB, OTHER -> throw new IOException("a draft is one Word, PDF, RTF, HTML or text file");
        };
        var warnings = new ArrayList<>(loose.warnings());
        if (!loose.layout().scanned().isEmpty()) {
            warnings.add("The draft was read by OCR, which can misread a citation or a quotation.");
        }
        return new Draft(loose.layout().blocks().isEmpty() ? loose.text() : withNotesInPlace(loose), warnings);
    }

    private static String withNotesInPlace(Loose loose) {
        String text = loose.text();
        var notes = new TreeMap<Integer, List<Layout.Block>>();
        loose.layout().blocks().stream()
                .filter(Drafts::isAnchoredNote)
                .forEach(note -> notes.computeIfAbsent(note.anchor(), _ -> new ArrayList<>())
                        .add(note));
        var draft = new StringJoiner("\n\n");
        for (Layout.Block block : loose.layout().blocks()) {
            if (!isAnchoredNote(block)) {
                int from = block.start();
                for (Map.Entry<Integer, List<Layout.Block>> note :
                        notes.subMap(block.start(), block.end()).entrySet()) {
                    String mark = "[fn " + note.getValue().getFirst().footnote() + "]";
                    int at = text.indexOf(mark, Math.max(from, note.getKey()), block.end());
                    add(draft, text, block, from, at < 0 ? block.end() : at);
                    from = at < 0 ? block.end() : at + mark.length();
                    note.getValue().forEach(part -> add(draft, text, part, part.start(), part.end()));
                }
                add(draft, text, block, from, block.end());
            }
        }
        return draft.toString();
    }

    private static boolean isAnchoredNote(Layout.Block block) {
        return block.footnote() != null && block.anchor() >= 0;
    }

    private static void add(StringJoiner draft, String text, Layout.Block block, int from, int to) {
        String words = text.substring(from, to).strip();
        if (!words.isEmpty()) {
            draft.add(block.quotation() ? "> " + words : words);
        }
    }
}
