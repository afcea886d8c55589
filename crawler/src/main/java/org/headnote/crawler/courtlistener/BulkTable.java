package org.headnote.crawler.courtlistener;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.ReadAheadInputStream;
import org.headnote.crawler.Source;
import org.headnote.crawler.files.LocalFile;
import org.headnote.crawler.files.Packaging;
import org.headnote.readers.Texts;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Json;
import org.headnote.schemas.Origin;
import org.headnote.schemas.Original;
import org.jspecify.annotations.Nullable;

/** The rows of one table, without their null columns. A row of the wrong width is reported and passed over. */
final class BulkTable implements Closeable {
    record Row(long line, Map<String, String> columns) {}

    private static final LocalDate BACKTICKS_FROM = LocalDate.of(2024, 7, 19);
    private static final LocalDate BACKSLASHES_FROM = LocalDate.of(2025, 1, 24);

    private final Origin origin;
    private final Source.Sink sink;
    private final CSVParser parser;
    private final Iterator<CSVRecord> rows;
    private final List<String> header;
    private final CSVFormat dialect;
    private final BoundedInputStream bounded;
    private long rowStart;
    private long rowLine;

    BulkTable(Path file, LocalDate exported, Origin origin, Source.Sink sink) throws IOException {
        this.origin = origin;
        this.sink = sink;
        dialect = dialect(exported);
        InputStream text = Texts.utf8(Packaging.of(file.toString()).decompress(LocalFile.open(file, sink)));
        // Decompressing on another thread keeps it beside the parsing, not before it.
        bounded = BoundedInputStream.builder()
                .setInputStream(ReadAheadInputStream.builder()
                        .setInputStream(text)
                        .setBufferSize(1 << 20)
                        .get())
                .get();
        parser = dialect.parse(new InputStreamReader(
                new ProxyInputStream(bounded) {
                    @Override
                    protected void beforeRead(int wanted) throws IOException {
                        if (bounded.getCount() - rowStart > 2L * Original.MOST_BYTES) {
                            throw new IOException(
                                    "the row after line %d never ends: is a quote missing?".formatted(rowLine));
                        }
                    }
                },
                UTF_8.newDecoder()));
        rows = parser.iterator();
        header = rows.hasNext()
                ? rows.next().stream()
                        .map(name -> name.strip().toLowerCase(Locale.ROOT))
                        .toList()
                : List.of();
    }

    /** The quoting of the exports has changed twice, and only their date tells which is in use. */
    private static CSVFormat dialect(LocalDate exported) {
        CSVFormat.Builder format = CSVFormat.RFC4180.builder().setTrailingData(true);
        if (!exported.isBefore(BACKSLASHES_FROM)) {
            return format.setEscape('\\').get();
        }
        return exported.isBefore(BACKTICKS_FROM)
                ? format.get()
                : format.setQuote('`').get();
    }

    void require(String column) throws IOException {
        if (!header.contains(column)) {
            throw new IOException(
                    "the first row must name the columns, parted by commas, and has no \"%s\"".formatted(column));
        }
    }

    void reject(Row row, String cause) {
        reject(row.line(), cause, Json.MAPPER.writeValueAsBytes(row.columns()));
    }

    private void reject(long line, String cause, byte[] content) {
        sink.failed(Failure.inSource(new Origin(origin.input(), origin.file(), line), cause, content));
    }

    @Nullable
    Row next() {
        while (true) {
            rowStart = bounded.getCount();
            rowLine = parser.getCurrentLineNumber();
            if (!rows.hasNext()) {
                return null;
            }
            CSVRecord row = rows.next();
            if (row.stream().allMatch(String::isBlank)) {
                continue;
            }
            if (row.size() != header.size()) {
                reject(
                        rowLine + 1,
                        "the row has %d columns, and the header %d".formatted(row.size(), header.size()),
                        dialect.format((Object[]) row.values()).getBytes(UTF_8));
                continue;
            }
            var columns = new LinkedHashMap<String, String>();
            for (int i = 0; i < row.size(); i++) {
                if (!row.get(i).isEmpty()) {
                    columns.put(header.get(i), row.get(i));
                }
            }
            return new Row(rowLine + 1, columns);
        }
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
