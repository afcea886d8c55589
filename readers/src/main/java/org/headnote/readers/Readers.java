package org.headnote.readers;

import org.headnote.readers.courtlistener.ClusterReader;
import org.headnote.readers.oalc.OalcReader;
import org.headnote.readers.plain.PlainRecordReader;
import org.headnote.schemas.Document;
import org.headnote.schemas.Format;
import org.headnote.schemas.Particulars;

/** Reads an original of any format. A reader refuses bad input with an {@link IllegalArgumentException} that names the cause. */
public final class Readers {
    private Readers() {}

    public static Document read(Format format, byte[] content) {
        Fields fields = Fields.parse(content);
        return switch (format) {
            case PLAIN_RECORD -> PlainRecordReader.read(fields);
            case OALC -> OalcReader.read(fields);
            case COURTLISTENER -> ClusterReader.read(fields);
        };
    }

    /** What the original says that it is, without the work of reading its text. */
    public static Particulars particulars(Format format, byte[] content) {
        return format == Format.COURTLISTENER
                ? ClusterReader.particulars(Fields.parse(content))
                : read(format, content).particulars();
    }
}
