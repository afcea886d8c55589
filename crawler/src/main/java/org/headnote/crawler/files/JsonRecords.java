package org.headnote.crawler.files;

import org.headnote.crawler.Found;
import org.headnote.crawler.Source;
import org.headnote.readers.Fields;
import org.headnote.readers.cap.CapReader;
import org.headnote.readers.courtlistener.ClusterReader;
import org.headnote.readers.kanoon.KanoonReader;
import org.headnote.readers.oalc.OalcReader;
import org.headnote.schemas.Format;
import org.headnote.schemas.Origin;

/** Recognises whose record one JSON object is. */
public final class JsonRecords {
    private JsonRecords() {}

    public static void read(byte[] record, Origin origin, long savedAt, Source.Sink sink) {
        sink.take(origin, record, () -> {
            Fields fields = Fields.parse(record);
            if (OalcReader.recognises(fields)) {
                String name = Found.name(
                        OalcReader.SOURCE, OalcReader.read(fields).particulars().id());
                return new Found(name, Format.OALC, origin, record, OalcReader.scrapedAt(fields), savedAt, null);
            }
            Format format = KanoonReader.recognises(fields)
                    ? Format.KANOON
                    : CapReader.recognises(fields)
                            ? Format.CAP
                            : ClusterReader.recognises(fields) ? Format.COURTLISTENER : Format.PLAIN_RECORD;
            return Found.identified(format, origin, record, savedAt);
        });
    }
}
