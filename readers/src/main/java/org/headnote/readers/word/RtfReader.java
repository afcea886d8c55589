package org.headnote.readers.word;

import com.rtfparserkit.parser.RtfStreamSource;
import com.rtfparserkit.parser.standard.StandardRtfParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.headnote.readers.Loose;

/** Reads Rich Text Format. */
public final class RtfReader {
    private RtfReader() {}

    public static Loose read(byte[] rtf) {
        if (!new String(rtf, 0, Math.min(rtf.length, 64), StandardCharsets.ISO_8859_1).contains("{\\rtf")) {
            throw new IllegalArgumentException("not an RTF file: it does not start with {\\rtf");
        }
        var story = new RtfStory();
        try {
            new StandardRtfParser().parse(new RtfStreamSource(new ByteArrayInputStream(rtf)), story);
        } catch (IllegalArgumentException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The parser reports bad syntax with unchecked exceptions of several kinds.
            throw new IllegalArgumentException("the RTF file is truncated or damaged", e);
        }
        return Typescript.of(story.paragraphs());
    }
}
