package org.headnote.crawler.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.apache.commons.io.input.ProxyInputStream;
import org.headnote.crawler.Source;
import org.headnote.readers.Texts;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Json;
import org.headnote.schemas.Lines;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MappingIterator;

/** The records in a file of JSON: one to a line, one spread over many lines, or an array of them. */
final class JsonFile {
    private static final Pattern SPREAD = Pattern.compile("\\s*(?:\\[\\s*\\{|\\{[ \\t]*\\R)");
    private static final Pattern UNFINISHED_LINE = Pattern.compile("\\s*+\\{.*+(?<![}\\s])\\R");

    private JsonFile() {}

    static void read(InputStream bytes, String extension, Origin file, long savedAt, Source.Sink sink)
            throws IOException {
        var in = new BufferedInputStream(Texts.utf8(bytes));
        in.mark(Kind.OPENING_BYTES);
        String opening = new String(in.readNBytes(Kind.OPENING_BYTES), UTF_8);
        in.reset();
        // In JSON Lines an unfinished first line is one bad record, which must not take the rest with it.
        if (SPREAD.matcher(opening).lookingAt()
                || (extension.equals("json") && UNFINISHED_LINE.matcher(opening).lookingAt())) {
            values(in, file, savedAt, sink);
        } else {
            lines(in, file, savedAt, sink);
        }
    }

    private static void lines(InputStream in, Origin file, long savedAt, Source.Sink sink) throws IOException {
        var lines = new Lines(in, Original.MOST_BYTES);
        for (Lines.Line line = lines.next(); line != null; line = lines.next()) {
            var origin = new Origin(file.input(), file.file(), line.number());
            if (line.tooLong()) {
                sink.failed(Failure.inSource(origin, Original.TOO_LARGE, new byte[0]));
            } else {
                JsonRecords.read(line.content(), origin, savedAt, sink);
            }
        }
    }

    private static void values(InputStream in, Origin file, long savedAt, Source.Sink sink) throws IOException {
        var sinceRecord = new AtomicLong();
        var bounded = new ProxyInputStream(in) {
            @Override
            protected void afterRead(int bytes) throws IOException {
                if (sinceRecord.addAndGet(bytes) > Original.MOST_BYTES) {
                    throw new IOException(Original.TOO_LARGE);
                }
            }
        };
        try (MappingIterator<JsonNode> values =
                Json.MAPPER.readerFor(JsonNode.class).readValues(bounded)) {
            while (values.hasNextValue()) {
                int line = values.parser().currentTokenLocation().getLineNr();
                byte[] record = Json.MAPPER.writeValueAsBytes(values.nextValue());
                sinceRecord.set(0);
                // An array on one line still needs a place for each record, by which its failure is known.
                String place = line > 1 || values.parser().streamReadContext().inRoot()
                        ? file.file()
                        : file.file() + "#"
                                + (values.parser().streamReadContext().getCurrentIndex() + 1);
                JsonRecords.read(record, new Origin(file.input(), place, line), savedAt, sink);
            }
        } catch (JacksonException e) {
            throw e.getCause() instanceof IOException cause
                    ? cause
                    : new IOException(
                            "not valid JSON: "
                                    + String.valueOf(e.getMessage())
                                            .replaceAll("\\s*at \\[Source: [^;]*;", " [")
                                            .strip(),
                            e);
        }
    }
}
