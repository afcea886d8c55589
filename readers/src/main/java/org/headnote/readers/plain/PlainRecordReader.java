package org.headnote.readers.plain;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.stream.Stream;
import org.headnote.readers.Fields;
import org.headnote.readers.Particularise;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Layout;

public final class PlainRecordReader {
    public static final String SOURCE = "plain";

    private PlainRecordReader() {}

    public static Document read(Fields record) {
        if (!Stream.of("id", "title", "text").allMatch(record::has)) {
            return new CollectedRecord(record).read();
        }
        var citations = new ArrayList<>(record.strings("citations"));
        citations.addAll(record.strings("citation"));
        var stated = new Particularise.Stated(
                record.requiredText("id"),
                record.required("title"),
                DocumentType.of(requireNonNullElse(record.optional("type"), "case")),
                citations,
                record.optional("jurisdiction"),
                record.optional("court"),
                record.optional("date"),
                record.optional("url"));
        return new Document(Particularise.of(stated, SOURCE), record.requiredText("text"), Layout.UNMARKED);
    }
}
