package org.headnote.crawler.files;

import org.headnote.crawler.Found;
import org.headnote.crawler.Likeness;
import org.headnote.crawler.Source;
import org.headnote.readers.Fields;
import org.headnote.readers.oalc.OalcReader;
import org.headnote.readers.plain.PlainRecordReader;
import org.headnote.schemas.Causes;
import org.headnote.schemas.Document;
import org.headnote.schemas.Failure;
import org.headnote.schemas.Format;
import org.headnote.schemas.Origin;

/** Recognises one line of JSON as a plain record or one from the Open Australian Legal Corpus. */
public final class JsonRecords {
    private JsonRecords() {}

    public static void read(byte[] line, Origin origin, long savedAt, Source.Sink sink) {
        Found found;
        try {
            Fields fields = Fields.parse(line);
            if (fields.has("version_id") && !fields.has("id")) {
                String name = Found.name(
                        OalcReader.SOURCE, OalcReader.read(fields).particulars().id());
                found = new Found(name, Format.OALC, origin, line, OalcReader.scrapedAt(fields), savedAt, null);
            } else {
                Document document = PlainRecordReader.read(fields);
                String name = Found.name(
                        PlainRecordReader.SOURCE, document.particulars().id());
                found = new Found(name, Format.PLAIN_RECORD, origin, line, 0, savedAt, Likeness.of(document));
            }
        } catch (RuntimeException e) {
            sink.failed(Failure.inSource(origin, Causes.of(e), line));
            return;
        }
        sink.found(found);
    }
}
