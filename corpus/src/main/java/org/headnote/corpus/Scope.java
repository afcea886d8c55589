package org.headnote.corpus;

import java.util.ArrayList;
import java.util.List;
import org.headnote.citations.Jurisdiction;
import org.headnote.schemas.Dates;
import org.headnote.schemas.DocumentType;
import org.jspecify.annotations.Nullable;

/** The part of the corpus that a question is about. Null means any. */
public record Scope(
        @Nullable DocumentType type,
        @Nullable Jurisdiction jurisdiction,
        @Nullable String court,
        @Nullable String from,
        @Nullable String to) {
    public static final Scope EVERYTHING = new Scope(null, null, null, null, null);
    public static final Scope CASES = new Scope(DocumentType.CASE, null, null, null, null);

    public boolean dated() {
        return from != null || to != null;
    }

    public Scope anyDate() {
        return new Scope(type, jurisdiction, court, null, null);
    }

    public Scope anyType() {
        return new Scope(null, jurisdiction, court, from, to);
    }

    public Query query() {
        var required = new ArrayList<Query>();
        required.add(Query.is(Field.SCOPE, type == null ? Keywords.HEAD : Keywords.type(type)));
        if (jurisdiction != null) {
            required.add(Query.is(Field.SCOPE, Keywords.jurisdiction(jurisdiction.code())));
        }
        if (court != null) {
            required.add(Query.is(Field.SCOPE, Keywords.court(court)));
        }
        if (dated()) {
            required.add(new Query.Dated(
                    from == null ? 1 : Dates.firstDay(from), to == null ? Integer.MAX_VALUE : Dates.lastDay(to)));
        }
        return new Query.Combined(required, List.of(), 0);
    }
}
