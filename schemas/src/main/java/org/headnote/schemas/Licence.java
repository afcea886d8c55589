package org.headnote.schemas;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.headnote.citations.Table;

/** The terms on which a document's source gives it, and the credit that it asks for. */
public record Licence(String name, String attribution) {
    private static final List<Table.Row> ROWS = Table.rows(Licence.class, "licences.tsv");

    /** Empty for a user's own files and records. */
    public static Optional<Licence> of(Particulars particulars, LocalDate taken) {
        String prefix = particulars.source() + ":";
        String id = particulars.id().startsWith(prefix) ? particulars.id() : prefix + particulars.id();
        return ROWS.stream()
                .filter(row -> id.startsWith(row.get(0)))
                .findFirst()
                .map(row -> new Licence(row.get(1), row.get(2).replace("{date}", taken.toString())));
    }
}
