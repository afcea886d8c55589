package org.headnote.readers.caption;

import java.util.List;
import org.headnote.readers.Loose;
import org.headnote.readers.Particularise;
import org.headnote.schemas.Details;
import org.headnote.schemas.Document;
import org.headnote.schemas.DocumentType;

public final class Caption {
    public static final String SOURCE = "file";

    private Caption() {}

    public static Document identify(Loose loose, String name) {
        var stated = new Particularise.Stated(name, name, DocumentType.CASE, List.of(), null, null, null, null);
        return new Document(
                Particularise.of(stated, SOURCE),
                loose.text(),
                loose.layout(),
                new Details(List.of(), null, loose.warnings(), null));
    }
}
