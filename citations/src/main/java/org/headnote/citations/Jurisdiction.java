package org.headnote.citations;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A country, or a state or territory within one. */
public record Jurisdiction(String code, Country country) {
    private static final Map<String, Jurisdiction> BY_NAME = new HashMap<>();

    static {
        for (Table.Row row : Table.rows("jurisdictions.tsv")) {
            var jurisdiction = new Jurisdiction(row.get(0), row.get(1, Country.class));
            BY_NAME.put(Table.slug(row.get(0)), jurisdiction);
            row.list(2).forEach(name -> BY_NAME.putIfAbsent(Table.slug(name), jurisdiction));
        }
    }

    public static Optional<Jurisdiction> named(String codeOrName) {
        return Optional.ofNullable(BY_NAME.get(Table.slug(codeOrName)));
    }

    public static Jurisdiction of(String codeOrName) {
        return named(codeOrName)
                .orElseThrow(() -> new IllegalArgumentException(
                        "unknown jurisdiction \"%s\": use au, nz, in, us or uk, or one within them such as cth, nsw, in-mh or us-ca"
                                .formatted(codeOrName)));
    }

    /** This jurisdiction's code and its country's, which are the filters that it satisfies. */
    public List<String> codes() {
        return code.equals(country.code()) ? List.of(code) : List.of(code, country.code());
    }
}
