package org.headnote.schemas;

import org.headnote.citations.Table;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.time.LocalDate;
import java.util.Optional;
import java.io.UncheckedIOException;
import static java.util.Objects.requireNonNull;
import static java.nio.charset.StandardCharsets.UTF_8;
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
